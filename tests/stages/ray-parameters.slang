//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

struct Payload { float3 color; }
struct Hit { float2 barycentrics; }

// CHECK-DAG: OpEntryPoint ClosestHitKHR
// CHECK-DAG: %result = OpVariable {{.*}} IncomingRayPayloadKHR
// CHECK-DAG: %hit = OpVariable {{.*}} HitAttributeKHR
// CHECK-DAG: = OpVariable {{.*}} ShaderRecordBufferKHR
[shader("closesthit")]
void hitMain(inout Payload result, in Hit hit, uniform float scale)
{
    result.color.xy += hit.barycentrics * scale;
}

// CHECK-DAG: %data = OpVariable {{.*}} IncomingCallableDataKHR
[shader("callable")]
void callableMain(inout Payload data, out int count)
{
    data.color = 1;
    count = 2;
}
