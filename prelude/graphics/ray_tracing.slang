// Ray tracing pipelines.

typealias RAY_FLAG = uint;
static const RAY_FLAG RAY_FLAG_NONE = 0x0;
static const RAY_FLAG RAY_FLAG_FORCE_OPAQUE = 0x1;
static const RAY_FLAG RAY_FLAG_FORCE_NON_OPAQUE = 0x2;
static const RAY_FLAG RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH = 0x4;
static const RAY_FLAG RAY_FLAG_SKIP_CLOSEST_HIT_SHADER = 0x8;
static const RAY_FLAG RAY_FLAG_CULL_BACK_FACING_TRIANGLES = 0x10;
static const RAY_FLAG RAY_FLAG_CULL_FRONT_FACING_TRIANGLES = 0x20;
static const RAY_FLAG RAY_FLAG_CULL_OPAQUE = 0x40;
static const RAY_FLAG RAY_FLAG_CULL_NON_OPAQUE = 0x80;
static const RAY_FLAG RAY_FLAG_SKIP_TRIANGLES = 0x100;
static const RAY_FLAG RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES = 0x200;
static const RAY_FLAG RAY_FLAG_FORCE_OMM_2_STATE = 0x400;

static const uint HIT_KIND_TRIANGLE_FRONT_FACE = 254;
static const uint HIT_KIND_TRIANGLE_BACK_FACE = 255;

[__spirv_type(OpTypeAccelerationStructureKHR), __descriptor]
struct RaytracingAccelerationStructure
{
    __init(uint64_t address) { this = __accelerationStructureAt<This>(address); }
    __init(uint2 address) { this = __accelerationStructureAt<This>(address); }
    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
}

R __accelerationStructureAt<R, A>(A address);

struct RayDesc
{
    float3 Origin;
    float TMin;
    float3 Direction;
    float TMax;
}

struct BuiltInTriangleIntersectionAttributes
{
    float2 barycentrics;
}

/// The storage classes through which data passes to other shaders.
enum __RayData { Callable = 5328, Payload = 5338, HitAttribute = 5339, HitObjectAttribute = 5411 }
/// The one variable of a type in such a class.
Ptr<T, Access.ReadWrite, AddressSpace.Function> __rayData<T>(constexpr __RayData storage);

Ptr<T, Access.ReadWrite, AddressSpace.Function> __sendRayData<T>(constexpr __RayData storage, T value)
{
    let data = __rayData<T>(storage);
    *data = value;
    return data;
}

[__stages(raygeneration, closesthit, miss)]
void TraceRay<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, inout P payload)
{
    let data = __sendRayData(__RayData.Payload, payload);
    spirv_asm { OpTraceRayKHR $scene $flags $mask $recordOffset $recordStride $missIndex $ray.Origin $ray.TMin $ray.Direction $ray.TMax $data };
    payload = *data;
}

[__stages(raygeneration, closesthit, miss)]
void TraceMotionRay<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, float time, inout P payload)
{
    let data = __sendRayData(__RayData.Payload, payload);
    spirv_asm { OpTraceRayMotionNV $scene $flags $mask $recordOffset $recordStride $missIndex $ray.Origin $ray.TMin $ray.Direction $ray.TMax $time $data };
    payload = *data;
}

[__stages(raygeneration, closesthit, miss, callable)]
void CallShader<P>(uint index, inout P parameter)
{
    let data = __sendRayData(__RayData.Callable, parameter);
    spirv_asm { OpExecuteCallableKHR $index $data };
    parameter = *data;
}

[__stages(intersection)]
bool ReportHit<A>(float distance, uint kind, A attributes)
{
    __sendRayData(__RayData.HitAttribute, attributes);
    return spirv_asm { result : $$bool = OpReportIntersectionKHR $distance $kind };
}

[__stages(anyhit)] void IgnoreHit() { spirv_asm { OpIgnoreIntersectionKHR }; }
[__stages(anyhit)] void AcceptHitAndEndSearch() { spirv_asm { OpTerminateRayKHR }; }

[__stages(raygeneration, intersection, anyhit, closesthit, miss, callable)] uint3 DispatchRaysIndex() { return spirv_asm { result : $$uint3 = OpLoad builtin(LaunchIdKHR : uint3) }; }
[__stages(raygeneration, intersection, anyhit, closesthit, miss, callable)] uint3 DispatchRaysDimensions() { return spirv_asm { result : $$uint3 = OpLoad builtin(LaunchSizeKHR : uint3) }; }
[__stages(intersection, anyhit, closesthit, miss)] float3 WorldRayOrigin() { return spirv_asm { result : $$float3 = OpLoad builtin(WorldRayOriginKHR : float3) }; }
[__stages(intersection, anyhit, closesthit, miss)] float3 WorldRayDirection() { return spirv_asm { result : $$float3 = OpLoad builtin(WorldRayDirectionKHR : float3) }; }
[__stages(intersection, anyhit, closesthit, miss)] float RayTMin() { return spirv_asm { result : $$float = OpLoad builtin(RayTminKHR : float) }; }
[__stages(intersection, anyhit, closesthit, miss)] float RayTCurrent() { return spirv_asm { result : $$float = OpLoad builtin(RayTmaxKHR : float) }; }
[__stages(intersection, anyhit, closesthit, miss)] uint RayFlags() { return spirv_asm { result : $$uint = OpLoad builtin(IncomingRayFlagsKHR : uint) }; }
[__stages(intersection, anyhit, closesthit, miss)] float RayCurrentTime() { return spirv_asm { result : $$float = OpLoad builtin(CurrentRayTimeNV : float) }; }
[__stages(intersection, anyhit, closesthit)] uint InstanceIndex() { return spirv_asm { result : $$uint = OpLoad builtin(InstanceId : uint) }; }
[__stages(intersection, anyhit, closesthit)] uint InstanceID() { return spirv_asm { result : $$uint = OpLoad builtin(InstanceCustomIndexKHR : uint) }; }
[__stages(intersection, anyhit, closesthit)] uint GeometryIndex() { return spirv_asm { result : $$uint = OpLoad builtin(RayGeometryIndexKHR : uint) }; }
[__stages(intersection, anyhit, closesthit)] uint PrimitiveIndex() { return spirv_asm { result : $$uint = OpLoad builtin(PrimitiveId : uint) }; }
[__stages(intersection, anyhit, closesthit)] float3 ObjectRayOrigin() { return spirv_asm { result : $$float3 = OpLoad builtin(ObjectRayOriginKHR : float3) }; }
[__stages(intersection, anyhit, closesthit)] float3 ObjectRayDirection() { return spirv_asm { result : $$float3 = OpLoad builtin(ObjectRayDirectionKHR : float3) }; }
[__stages(intersection, anyhit, closesthit)] float4x3 ObjectToWorld4x3() { return spirv_asm { result : $$float4x3 = OpLoad builtin(ObjectToWorldKHR : float4x3) }; }
[__stages(intersection, anyhit, closesthit)] float4x3 WorldToObject4x3() { return spirv_asm { result : $$float4x3 = OpLoad builtin(WorldToObjectKHR : float4x3) }; }
[__stages(anyhit, closesthit)] uint HitKind() { return spirv_asm { result : $$uint = OpLoad builtin(HitKindKHR : uint) }; }
[__stages(anyhit, closesthit)] int GetClusterID() { return spirv_asm { result : $$int = OpLoad builtin(ClusterIDNV : int) }; }
[__stages(anyhit, closesthit)] bool IsSphereHit() { return spirv_asm { result : $$bool = OpLoad builtin(HitIsSphereNV : bool) }; }
[__stages(anyhit, closesthit)] bool IsLssHit() { return spirv_asm { result : $$bool = OpLoad builtin(HitIsLSSNV : bool) }; }
[__stages(intersection, anyhit, closesthit)] float3x4 ObjectToWorld3x4() { return transpose(ObjectToWorld4x3()); }
[__stages(intersection, anyhit, closesthit)] float3x4 ObjectToWorld() { return transpose(ObjectToWorld4x3()); }
[__stages(intersection, anyhit, closesthit)] float3x4 WorldToObject3x4() { return transpose(WorldToObject4x3()); }
[__stages(intersection, anyhit, closesthit)] float3x4 WorldToObject() { return transpose(WorldToObject4x3()); }

[__stages(anyhit, closesthit)]
float3 HitTriangleVertexPosition(uint vertex)
{
    return spirv_asm { result : $$float3[3] = OpLoad builtin(HitTriangleVertexPositionsKHR : float3[3]) }[vertex];
}

[__stages(anyhit, closesthit)]
float4 GetSpherePositionAndRadius()
{
    return float4(spirv_asm { result : $$float3 = OpLoad builtin(HitSpherePositionNV : float3) },
        spirv_asm { result : $$float = OpLoad builtin(HitSphereRadiusNV : float) });
}

[__stages(anyhit, closesthit)]
float2x4 GetLssPositionsAndRadii()
{
    return __sweptSphere(spirv_asm { result : $$float3[2] = OpLoad builtin(HitLSSPositionsNV : float3[2]) },
        spirv_asm { result : $$float[2] = OpLoad builtin(HitLSSRadiiNV : float[2]) });
}

float2x4 __sweptSphere(float3 ends[2], float radii[2]) { return float2x4(float4(ends[0], radii[0]), float4(ends[1], radii[1])); }
