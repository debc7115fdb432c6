// Ray tracing pipelines. Where the source gives the location of a payload, the checker passes that variable.

[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] typealias accelerationStructureEXT = RaytracingAccelerationStructure;
[__requires(GL_NV_ray_tracing)] typealias accelerationStructureNV = RaytracingAccelerationStructure;

[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsNoneEXT = RAY_FLAG_NONE;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsOpaqueEXT = RAY_FLAG_FORCE_OPAQUE;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsNoOpaqueEXT = RAY_FLAG_FORCE_NON_OPAQUE;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsTerminateOnFirstHitEXT = RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsSkipClosestHitShaderEXT = RAY_FLAG_SKIP_CLOSEST_HIT_SHADER;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsCullBackFacingTrianglesEXT = RAY_FLAG_CULL_BACK_FACING_TRIANGLES;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsCullFrontFacingTrianglesEXT = RAY_FLAG_CULL_FRONT_FACING_TRIANGLES;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsCullOpaqueEXT = RAY_FLAG_CULL_OPAQUE;
[__requires(GL_EXT_ray_tracing, GL_EXT_ray_query)] static const uint gl_RayFlagsCullNoOpaqueEXT = RAY_FLAG_CULL_NON_OPAQUE;
[__requires(GL_EXT_ray_flags_primitive_culling)] static const uint gl_RayFlagsSkipTrianglesEXT = RAY_FLAG_SKIP_TRIANGLES;
[__requires(GL_EXT_ray_flags_primitive_culling)] static const uint gl_RayFlagsSkipAABBEXT = RAY_FLAG_SKIP_PROCEDURAL_PRIMITIVES;
[__requires(GL_EXT_opacity_micromap)] static const uint gl_RayFlagsForceOpacityMicromap2StateEXT = RAY_FLAG_FORCE_OMM_2_STATE;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsNoneNV = RAY_FLAG_NONE;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsOpaqueNV = RAY_FLAG_FORCE_OPAQUE;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsNoOpaqueNV = RAY_FLAG_FORCE_NON_OPAQUE;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsTerminateOnFirstHitNV = RAY_FLAG_ACCEPT_FIRST_HIT_AND_END_SEARCH;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsSkipClosestHitShaderNV = RAY_FLAG_SKIP_CLOSEST_HIT_SHADER;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsCullBackFacingTrianglesNV = RAY_FLAG_CULL_BACK_FACING_TRIANGLES;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsCullFrontFacingTrianglesNV = RAY_FLAG_CULL_FRONT_FACING_TRIANGLES;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsCullOpaqueNV = RAY_FLAG_CULL_OPAQUE;
[__requires(GL_NV_ray_tracing)] static const uint gl_RayFlagsCullNoOpaqueNV = RAY_FLAG_CULL_NON_OPAQUE;
[__requires(GL_EXT_ray_tracing, GL_NV_ray_tracing)] static const uint gl_HitKindFrontFacingTriangleEXT = HIT_KIND_TRIANGLE_FRONT_FACE;
[__requires(GL_EXT_ray_tracing, GL_NV_ray_tracing)] static const uint gl_HitKindBackFacingTriangleEXT = HIT_KIND_TRIANGLE_BACK_FACE;

[__requires(GL_EXT_ray_tracing), __stages(raygeneration, closesthit, miss)]
void traceRayEXT<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, __ref P payload)
{ spirv_asm { OpTraceRayKHR $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far &payload }; }
[__requires(GL_NV_ray_tracing_motion_blur), __stages(raygeneration, closesthit, miss)]
void traceRayMotionNV<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, float time, __ref P payload)
{ spirv_asm { OpTraceRayMotionNV $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far $time &payload }; }
[__requires(GL_EXT_ray_tracing), __stages(raygeneration, closesthit, miss, callable)]
void executeCallableEXT<P>(uint index, __ref P data) { spirv_asm { OpExecuteCallableKHR $index &data }; }
[__requires(GL_EXT_ray_tracing), __stages(intersection)]
bool reportIntersectionEXT(float distance, uint kind) { return spirv_asm { result : $$bool = OpReportIntersectionKHR $distance $kind }; }

// NVIDIA's instructions take the location itself.
[__requires(GL_NV_ray_tracing), __stages(raygeneration, closesthit, miss)]
void traceNV<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, __ref P payload)
{ spirv_asm { OpTraceNV $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far $(__locationOf(payload)) }; }
[__requires(GL_NV_ray_tracing), __stages(raygeneration, closesthit, miss, callable)]
void executeCallableNV<P>(uint index, __ref P data) { spirv_asm { OpExecuteCallableNV $index $(__locationOf(data)) }; }
[__requires(GL_NV_ray_tracing), __stages(intersection)]
bool reportIntersectionNV(float distance, uint kind) { return spirv_asm { result : $$bool = OpReportIntersectionKHR $distance $kind }; }
[__requires(GL_NV_ray_tracing), __stages(anyhit)] void ignoreIntersectionNV() { spirv_asm { OpIgnoreIntersectionNV }; }
[__requires(GL_NV_ray_tracing), __stages(anyhit)] void terminateRayNV() { spirv_asm { OpTerminateRayNV }; }
int __locationOf<P>(__ref P variable);

[__requires(GL_NV_displacement_micromap)]
float3 fetchMicroTriangleVertexPositionNV(RaytracingAccelerationStructure scene, int instance, int geometry, int primitive, int2 vertex)
{ return spirv_asm { result : $$float3 = OpFetchMicroTriangleVertexPositionNV $scene $instance $geometry $primitive $vertex }; }

[__requires(GL_NV_displacement_micromap)]
float2 fetchMicroTriangleVertexBarycentricNV(RaytracingAccelerationStructure scene, int instance, int geometry, int primitive, int2 vertex)
{ return spirv_asm { result : $$float2 = OpFetchMicroTriangleVertexBarycentricNV $scene $instance $geometry $primitive $vertex }; }
