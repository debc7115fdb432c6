//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry main -stage raygeneration
//TEST:SIMPLE(filecheck=NVIDIA):-target spirv-asm -entry main -stage raygeneration -DMAKE_HIT
//TEST:SIMPLE(filecheck=MIXED):-target spirv-asm -entry main -stage raygeneration -DMAKE_HIT -DFLAGS
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float4> colors;

// CHECK: %[[PAYLOAD:[a-zA-Z0-9_]+]] = OpVariable {{.*}} RayPayloadKHR
// CHECK: OpHitObjectTraceRayEXT %[[HIT:[0-9]+]] {{.*}} %[[PAYLOAD]]
// CHECK: OpHitObjectRecordMissEXT %[[HIT]]
// CHECK: OpHitObjectExecuteShaderEXT %[[HIT]] %[[PAYLOAD]]
// CHECK: OpTraceRayKHR {{.*}} %[[PAYLOAD]]
// NVIDIA: OpHitObjectTraceRayNV %[[HIT:[0-9]+]]
// NVIDIA: OpHitObjectRecordHitWithIndexNV %[[HIT]]
// MIXED: error[E41413]: OpHitObjectGetRayFlagsEXT
void main()
{
    let ray : RayDesc = { float3(DispatchRaysIndex()), 0, float3(0, 0, 1), 100 };
    float4 color = 0;
    HitObject hit = HitObject.TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, color);
    if (hit.IsNop())
        hit = HitObject.MakeMiss(1, ray);
#ifdef MAKE_HIT
    hit = HitObject.MakeHit(0, scene, 0, 0, 0, 0, ray, float2(0.5));
#endif
#ifdef FLAGS
    color.x = hit.GetRayFlags();
#endif
    ReorderThread(hit);
    HitObject.Invoke(hit, color);
    TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, color);
    colors[0] = color;
}
