//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry computeMain -stage compute
RaytracingAccelerationStructure scene;
RWStructuredBuffer<float> distances;

RayQuery<RAY_FLAG_FORCE_OPAQUE> start(RayDesc ray)
{
    RayQuery<RAY_FLAG_FORCE_OPAQUE> query;
    query.TraceRayInline(scene, RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES, 0xFF, ray);
    return query;
}

float distanceOf(RayQuery<RAY_FLAG_FORCE_OPAQUE> query) { return query.CommittedStatus() == COMMITTED_NOTHING ? -1 : query.CommittedRayT(); }

// CHECK: OpCapability RayTraversalPrimitiveCullingKHR
// The query is never copied.
// CHECK: OpRayQueryInitializeKHR %[[QUERY:[0-9a-z_]+]] %{{[0-9]+}} %uint_513 %uint_255
// CHECK: OpRayQueryProceedKHR %bool %[[QUERY]]
// CHECK: OpRayQueryGetIntersectionTKHR %float %[[QUERY]] %uint_1
[numthreads(1, 1, 1)]
void computeMain()
{
    var query = start({ float3(0), 0, float3(0, 0, 1), 100 });
    while (query.Proceed()) {}
    distances[0] = distanceOf(query);
}
