// Ray queries, which trace a ray within one shader.

typealias COMMITTED_STATUS = uint;
static const COMMITTED_STATUS COMMITTED_NOTHING = 0;
static const COMMITTED_STATUS COMMITTED_TRIANGLE_HIT = 1;
static const COMMITTED_STATUS COMMITTED_PROCEDURAL_PRIMITIVE_HIT = 2;

typealias CANDIDATE_TYPE = uint;
static const CANDIDATE_TYPE CANDIDATE_NON_OPAQUE_TRIANGLE = 0;
static const CANDIDATE_TYPE CANDIDATE_PROCEDURAL_PRIMITIVE = 1;

[__spirv_type(OpTypeRayQueryKHR)]
struct RayQuery<let fixedFlags : uint = RAY_FLAG_NONE>
{
    [mutating] void TraceRayInline(RaytracingAccelerationStructure scene, uint flags, uint mask, RayDesc ray)
    {
        spirv_asm { OpRayQueryInitializeKHR &this $scene $(flags | fixedFlags) $mask $ray.Origin $ray.TMin $ray.Direction $ray.TMax };
    }

    [mutating] bool Proceed() { return spirv_asm { result : $$bool = OpRayQueryProceedKHR &this }; }
    [mutating] void Abort() { spirv_asm { OpRayQueryTerminateKHR &this }; }
    [mutating] void CommitNonOpaqueTriangleHit() { spirv_asm { OpRayQueryConfirmIntersectionKHR &this }; }
    [mutating] void CommitProceduralPrimitiveHit(float distance) { spirv_asm { OpRayQueryGenerateIntersectionKHR &this $distance }; }

    uint CandidateType() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionTypeKHR &this 0 }; }
    uint CommittedStatus() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionTypeKHR &this 1 }; }
    float CandidateTriangleRayT() { return spirv_asm { result : $$float = OpRayQueryGetIntersectionTKHR &this 0 }; }
    float CommittedRayT() { return spirv_asm { result : $$float = OpRayQueryGetIntersectionTKHR &this 1 }; }
    uint RayFlags() { return spirv_asm { result : $$uint = OpRayQueryGetRayFlagsKHR &this }; }
    float RayTMin() { return spirv_asm { result : $$float = OpRayQueryGetRayTMinKHR &this }; }
    float3 WorldRayOrigin() { return spirv_asm { result : $$float3 = OpRayQueryGetWorldRayOriginKHR &this }; }
    float3 WorldRayDirection() { return spirv_asm { result : $$float3 = OpRayQueryGetWorldRayDirectionKHR &this }; }
    bool CandidateProceduralPrimitiveNonOpaque() { return !spirv_asm { result : $$bool = OpRayQueryGetIntersectionCandidateAABBOpaqueKHR &this }; }
}

extension<let F : uint> RayQuery<F>
{
    uint CandidateInstanceIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceIdKHR &this 0 }; }
    uint CandidateInstanceID() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceCustomIndexKHR &this 0 }; }
    uint CandidateInstanceContributionToHitGroupIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR &this 0 }; }
    uint CandidateGeometryIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionGeometryIndexKHR &this 0 }; }
    uint CandidatePrimitiveIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionPrimitiveIndexKHR &this 0 }; }
    float3 CandidateObjectRayOrigin() { return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionObjectRayOriginKHR &this 0 }; }
    float3 CandidateObjectRayDirection() { return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionObjectRayDirectionKHR &this 0 }; }
    float2 CandidateTriangleBarycentrics() { return spirv_asm { result : $$float2 = OpRayQueryGetIntersectionBarycentricsKHR &this 0 }; }
    bool CandidateTriangleFrontFace() { return spirv_asm { result : $$bool = OpRayQueryGetIntersectionFrontFaceKHR &this 0 }; }
    float4x3 CandidateObjectToWorld4x3() { return spirv_asm { result : $$float4x3 = OpRayQueryGetIntersectionObjectToWorldKHR &this 0 }; }
    float4x3 CandidateWorldToObject4x3() { return spirv_asm { result : $$float4x3 = OpRayQueryGetIntersectionWorldToObjectKHR &this 0 }; }
    float3[3] CandidateGetIntersectionTriangleVertexPositions() { return spirv_asm { result : $$float3[3] = OpRayQueryGetIntersectionTriangleVertexPositionsKHR &this 0 }; }
    float3x4 CandidateObjectToWorld3x4() { return transpose(CandidateObjectToWorld4x3()); }
    float3x4 CandidateWorldToObject3x4() { return transpose(CandidateWorldToObject4x3()); }
}

extension<let F : uint> RayQuery<F>
{
    int CandidateClusterID() { return spirv_asm { result : $$int = OpRayQueryGetIntersectionClusterIdNV &this 0 }; }
    float CandidateLssHitParameterNV() { return spirv_asm { result : $$float = OpRayQueryGetIntersectionLSSHitValueNV &this 0 }; }
    bool CandidateIsNonOpaqueSphereNV() { return spirv_asm { result : $$bool = OpRayQueryIsSphereHitNV &this 0 }; }
    bool CandidateIsNonOpaqueLssNV() { return spirv_asm { result : $$bool = OpRayQueryIsLSSHitNV &this 0 }; }

    float4 CandidateSphereObjectPositionAndRadiusNV()
    {
        return float4(spirv_asm { result : $$float3 = OpRayQueryGetIntersectionSpherePositionNV &this 0 },
            spirv_asm { result : $$float = OpRayQueryGetIntersectionSphereRadiusNV &this 0 });
    }

    float2x4 CandidateLssObjectPositionsAndRadiiNV()
    {
        return __sweptSphere(spirv_asm { result : $$float3[2] = OpRayQueryGetIntersectionLSSPositionsNV &this 0 },
            spirv_asm { result : $$float[2] = OpRayQueryGetIntersectionLSSRadiiNV &this 0 });
    }
}

extension<let F : uint> RayQuery<F>
{
    uint CommittedInstanceIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceIdKHR &this 1 }; }
    uint CommittedInstanceID() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceCustomIndexKHR &this 1 }; }
    uint CommittedInstanceContributionToHitGroupIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR &this 1 }; }
    uint CommittedGeometryIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionGeometryIndexKHR &this 1 }; }
    uint CommittedPrimitiveIndex() { return spirv_asm { result : $$uint = OpRayQueryGetIntersectionPrimitiveIndexKHR &this 1 }; }
    float3 CommittedObjectRayOrigin() { return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionObjectRayOriginKHR &this 1 }; }
    float3 CommittedObjectRayDirection() { return spirv_asm { result : $$float3 = OpRayQueryGetIntersectionObjectRayDirectionKHR &this 1 }; }
    float2 CommittedTriangleBarycentrics() { return spirv_asm { result : $$float2 = OpRayQueryGetIntersectionBarycentricsKHR &this 1 }; }
    bool CommittedTriangleFrontFace() { return spirv_asm { result : $$bool = OpRayQueryGetIntersectionFrontFaceKHR &this 1 }; }
    float4x3 CommittedObjectToWorld4x3() { return spirv_asm { result : $$float4x3 = OpRayQueryGetIntersectionObjectToWorldKHR &this 1 }; }
    float4x3 CommittedWorldToObject4x3() { return spirv_asm { result : $$float4x3 = OpRayQueryGetIntersectionWorldToObjectKHR &this 1 }; }
    float3[3] CommittedGetIntersectionTriangleVertexPositions() { return spirv_asm { result : $$float3[3] = OpRayQueryGetIntersectionTriangleVertexPositionsKHR &this 1 }; }
    float3x4 CommittedObjectToWorld3x4() { return transpose(CommittedObjectToWorld4x3()); }
    float3x4 CommittedWorldToObject3x4() { return transpose(CommittedWorldToObject4x3()); }
}

extension<let F : uint> RayQuery<F>
{
    int CommittedClusterID() { return spirv_asm { result : $$int = OpRayQueryGetIntersectionClusterIdNV &this 1 }; }
    float CommittedLssHitParameterNV() { return spirv_asm { result : $$float = OpRayQueryGetIntersectionLSSHitValueNV &this 1 }; }
    bool CommittedIsSphereNV() { return spirv_asm { result : $$bool = OpRayQueryIsSphereHitNV &this 1 }; }
    bool CommittedIsLssNV() { return spirv_asm { result : $$bool = OpRayQueryIsLSSHitNV &this 1 }; }

    float4 CommittedSphereObjectPositionAndRadiusNV()
    {
        return float4(spirv_asm { result : $$float3 = OpRayQueryGetIntersectionSpherePositionNV &this 1 },
            spirv_asm { result : $$float = OpRayQueryGetIntersectionSphereRadiusNV &this 1 });
    }

    float2x4 CommittedLssObjectPositionsAndRadiiNV()
    {
        return __sweptSphere(spirv_asm { result : $$float3[2] = OpRayQueryGetIntersectionLSSPositionsNV &this 1 },
            spirv_asm { result : $$float[2] = OpRayQueryGetIntersectionLSSRadiiNV &this 1 });
    }
}

/// Vulkan's names for the same things.
extension<let F : uint> RayQuery<F>
{
    int CandidateRayInstanceCustomIndex() { return int(CandidateInstanceID()); }
    int CandidateRayInstanceId() { return int(CandidateInstanceIndex()); }
    uint CandidateRayInstanceShaderBindingTableRecordOffset() { return CandidateInstanceContributionToHitGroupIndex(); }
    int CandidateRayGeometryIndex() { return int(CandidateGeometryIndex()); }
    int CandidateRayPrimitiveIndex() { return int(CandidatePrimitiveIndex()); }
    float2 CandidateRayBarycentrics() { return CandidateTriangleBarycentrics(); }
    bool CandidateRayFrontFace() { return CandidateTriangleFrontFace(); }
    float3 CandidateRayObjectRayDirection() { return CandidateObjectRayDirection(); }
    float3 CandidateRayObjectRayOrigin() { return CandidateObjectRayOrigin(); }
    float4x3 CandidateRayObjectToWorld() { return CandidateObjectToWorld4x3(); }
    float4x3 CandidateRayWorldToObject() { return CandidateWorldToObject4x3(); }
}

extension<let F : uint> RayQuery<F>
{
    int CommittedRayInstanceCustomIndex() { return int(CommittedInstanceID()); }
    int CommittedRayInstanceId() { return int(CommittedInstanceIndex()); }
    uint CommittedRayInstanceShaderBindingTableRecordOffset() { return CommittedInstanceContributionToHitGroupIndex(); }
    int CommittedRayGeometryIndex() { return int(CommittedGeometryIndex()); }
    int CommittedRayPrimitiveIndex() { return int(CommittedPrimitiveIndex()); }
    float2 CommittedRayBarycentrics() { return CommittedTriangleBarycentrics(); }
    bool CommittedRayFrontFace() { return CommittedTriangleFrontFace(); }
    float3 CommittedRayObjectRayDirection() { return CommittedObjectRayDirection(); }
    float3 CommittedRayObjectRayOrigin() { return CommittedObjectRayOrigin(); }
    float4x3 CommittedRayObjectToWorld() { return CommittedObjectToWorld4x3(); }
    float4x3 CommittedRayWorldToObject() { return CommittedWorldToObject4x3(); }
}
