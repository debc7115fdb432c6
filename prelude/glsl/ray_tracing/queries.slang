// GL_EXT_ray_query.

[__requires(GL_EXT_ray_query)] typealias rayQueryEXT = RayQuery<0>;

[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCandidateIntersectionEXT = 0;
[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCommittedIntersectionEXT = 1;
[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCommittedIntersectionNoneEXT = 0;
[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCommittedIntersectionTriangleEXT = 1;
[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCommittedIntersectionGeneratedEXT = 2;
[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCandidateIntersectionTriangleEXT = 0;
[__requires(GL_EXT_ray_query)] static const uint gl_RayQueryCandidateIntersectionAABBEXT = 1;

[__requires(GL_EXT_ray_query)] void rayQueryInitializeEXT(__ref rayQueryEXT query, RaytracingAccelerationStructure scene, uint flags, uint mask, float3 origin, float near, float3 direction, float far)
{ spirv_asm { OpRayQueryInitializeKHR &query $scene $flags $mask $origin $near $direction $far }; }
[__requires(GL_EXT_ray_query)] bool rayQueryProceedEXT(__ref rayQueryEXT query) { return query.Proceed(); }
[__requires(GL_EXT_ray_query)] void rayQueryTerminateEXT(__ref rayQueryEXT query) { query.Abort(); }
[__requires(GL_EXT_ray_query)] void rayQueryConfirmIntersectionEXT(__ref rayQueryEXT query) { query.CommitNonOpaqueTriangleHit(); }
[__requires(GL_EXT_ray_query)] void rayQueryGenerateIntersectionEXT(__ref rayQueryEXT query, float distance) { query.CommitProceduralPrimitiveHit(distance); }
[__requires(GL_EXT_ray_query)] uint rayQueryGetRayFlagsEXT(__ref rayQueryEXT query) { return query.RayFlags(); }
[__requires(GL_EXT_ray_query)] float rayQueryGetRayTMinEXT(__ref rayQueryEXT query) { return query.RayTMin(); }
[__requires(GL_EXT_ray_query)] float3 rayQueryGetWorldRayOriginEXT(__ref rayQueryEXT query) { return query.WorldRayOrigin(); }
[__requires(GL_EXT_ray_query)] float3 rayQueryGetWorldRayDirectionEXT(__ref rayQueryEXT query) { return query.WorldRayDirection(); }
[__requires(GL_EXT_ray_query)] bool rayQueryGetIntersectionCandidateAABBOpaqueEXT(__ref rayQueryEXT query) { return !query.CandidateProceduralPrimitiveNonOpaque(); }

[__requires(GL_EXT_ray_query)] uint rayQueryGetIntersectionTypeEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$uint = OpRayQueryGetIntersectionTypeKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] float rayQueryGetIntersectionTEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float = OpRayQueryGetIntersectionTKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] int rayQueryGetIntersectionInstanceCustomIndexEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$int = OpRayQueryGetIntersectionInstanceCustomIndexKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] int rayQueryGetIntersectionInstanceIdEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$int = OpRayQueryGetIntersectionInstanceIdKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] uint rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] int rayQueryGetIntersectionGeometryIndexEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$int = OpRayQueryGetIntersectionGeometryIndexKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] int rayQueryGetIntersectionPrimitiveIndexEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$int = OpRayQueryGetIntersectionPrimitiveIndexKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] float2 rayQueryGetIntersectionBarycentricsEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float2 = OpRayQueryGetIntersectionBarycentricsKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] bool rayQueryGetIntersectionFrontFaceEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$bool = OpRayQueryGetIntersectionFrontFaceKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] float3 rayQueryGetIntersectionObjectRayDirectionEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionObjectRayDirectionKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] float3 rayQueryGetIntersectionObjectRayOriginEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionObjectRayOriginKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] float4x3 rayQueryGetIntersectionObjectToWorldEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float4x3 = OpRayQueryGetIntersectionObjectToWorldKHR &query $(uint(committed)) }; }
[__requires(GL_EXT_ray_query)] float4x3 rayQueryGetIntersectionWorldToObjectEXT(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float4x3 = OpRayQueryGetIntersectionWorldToObjectKHR &query $(uint(committed)) }; }

[__requires(GL_EXT_ray_tracing_position_fetch)] void rayQueryGetIntersectionTriangleVertexPositionsEXT(__ref rayQueryEXT query, constexpr bool committed, out float3[3] values)
{ values = spirv_asm { result : $$float3[3] = OpRayQueryGetIntersectionTriangleVertexPositionsKHR &query $(uint(committed)) }; }
[__requires(GL_NV_cluster_acceleration_structure)] int rayQueryGetIntersectionClusterIdNV(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$int = OpRayQueryGetIntersectionClusterIdNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] float3 rayQueryGetIntersectionSpherePositionNV(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionSpherePositionNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] float rayQueryGetIntersectionSphereRadiusNV(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float = OpRayQueryGetIntersectionSphereRadiusNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] void rayQueryGetIntersectionLSSPositionsNV(__ref rayQueryEXT query, constexpr bool committed, out float3[2] values)
{ values = spirv_asm { result : $$float3[2] = OpRayQueryGetIntersectionLSSPositionsNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] void rayQueryGetIntersectionLSSRadiiNV(__ref rayQueryEXT query, constexpr bool committed, out float[2] values)
{ values = spirv_asm { result : $$float[2] = OpRayQueryGetIntersectionLSSRadiiNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] float rayQueryGetIntersectionLSSHitValueNV(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$float = OpRayQueryGetIntersectionLSSHitValueNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] bool rayQueryIsSphereHitNV(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$bool = OpRayQueryIsSphereHitNV &query $(uint(committed)) }; }
[__requires(GL_NV_linear_swept_spheres)] bool rayQueryIsLSSHitNV(__ref rayQueryEXT query, constexpr bool committed)
{ return spirv_asm { result : $$bool = OpRayQueryIsLSSHitNV &query $(uint(committed)) }; }
[__requires(GL_NV_cluster_acceleration_structure)] static const int gl_ClusterIDNoneNV = -1;
