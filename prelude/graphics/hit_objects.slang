// Hit objects, which record the outcome of a ray so that invocations can be reordered before they shade it.
// These are the instructions of SPV_EXT_shader_invocation_reorder. A module that makes up a hit, which only NVIDIA's
// extension can, is changed over to that one.

[__spirv_type(OpTypeHitObjectEXT)]
struct HitObject
{
    static HitObject TraceRay<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, inout P payload)
    {
        HitObject hit;
        let data = __sendRayData(__RayData.Payload, payload);
        spirv_asm { OpHitObjectTraceRayEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $ray.Origin $ray.TMin $ray.Direction $ray.TMax $data };
        payload = *data;
        return hit;
    }

    static HitObject TraceMotionRay<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, float time, inout P payload)
    {
        HitObject hit;
        let data = __sendRayData(__RayData.Payload, payload);
        spirv_asm { OpHitObjectTraceRayMotionEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $ray.Origin $ray.TMin $ray.Direction $ray.TMax $time $data };
        payload = *data;
        return hit;
    }

    static HitObject MakeNop()
    {
        HitObject hit;
        spirv_asm { OpHitObjectRecordEmptyEXT &hit };
        return hit;
    }

    static HitObject MakeMiss(uint flags, uint missIndex, RayDesc ray)
    {
        HitObject hit;
        spirv_asm { OpHitObjectRecordMissEXT &hit $flags $missIndex $ray.Origin $ray.TMin $ray.Direction $ray.TMax };
        return hit;
    }

    static HitObject MakeMiss(uint missIndex, RayDesc ray) { return MakeMiss(RAY_FLAG_NONE, missIndex, ray); }

    static HitObject MakeMotionMiss(uint missIndex, RayDesc ray, float time)
    {
        HitObject hit;
        spirv_asm { OpHitObjectRecordMissMotionEXT &hit 0 $missIndex $ray.Origin $ray.TMin $ray.Direction $ray.TMax $time };
        return hit;
    }

    static void Invoke<P>(HitObject hit, inout P payload)
    {
        let data = __sendRayData(__RayData.Payload, payload);
        spirv_asm { OpHitObjectExecuteShaderEXT &hit $data };
        payload = *data;
    }

    static void Invoke<P>(RaytracingAccelerationStructure scene, HitObject hit, inout P payload) { Invoke(hit, payload); }

    A GetAttributes<A>()
    {
        let data = __rayData<A>(__RayData.HitObjectAttribute);
        spirv_asm { OpHitObjectGetAttributesEXT &this $data };
        return *data;
    }

    [mutating] void SetShaderTableIndex(uint index) { spirv_asm { OpHitObjectSetShaderBindingTableRecordIndexEXT &this $index }; }
    bool IsHit() { return spirv_asm { result : $$bool = OpHitObjectIsHitEXT &this }; }
    bool IsMiss() { return spirv_asm { result : $$bool = OpHitObjectIsMissEXT &this }; }
    bool IsNop() { return spirv_asm { result : $$bool = OpHitObjectIsEmptyEXT &this }; }
    uint GetRayFlags() { return spirv_asm { result : $$uint = OpHitObjectGetRayFlagsEXT &this }; }
    float GetRayTMin() { return spirv_asm { result : $$float = OpHitObjectGetRayTMinEXT &this }; }
    float GetRayTCurrent() { return spirv_asm { result : $$float = OpHitObjectGetRayTMaxEXT &this }; }
    float GetCurrentTime() { return spirv_asm { result : $$float = OpHitObjectGetCurrentTimeEXT &this }; }
    float3 GetWorldRayOrigin() { return spirv_asm { result : $$float3 = OpHitObjectGetWorldRayOriginEXT &this }; }
    float3 GetWorldRayDirection() { return spirv_asm { result : $$float3 = OpHitObjectGetWorldRayDirectionEXT &this }; }
    float3 GetObjectRayOrigin() { return spirv_asm { result : $$float3 = OpHitObjectGetObjectRayOriginEXT &this }; }
    float3 GetObjectRayDirection() { return spirv_asm { result : $$float3 = OpHitObjectGetObjectRayDirectionEXT &this }; }
    uint GetShaderTableIndex() { return spirv_asm { result : $$uint = OpHitObjectGetShaderBindingTableRecordIndexEXT &this }; }
    uint2 GetShaderRecordBufferHandle() { return spirv_asm { result : $$uint2 = OpHitObjectGetShaderRecordBufferHandleEXT &this }; }
    uint GetInstanceIndex() { return spirv_asm { result : $$uint = OpHitObjectGetInstanceIdEXT &this }; }
    uint GetInstanceID() { return spirv_asm { result : $$uint = OpHitObjectGetInstanceCustomIndexEXT &this }; }
    uint GetGeometryIndex() { return spirv_asm { result : $$uint = OpHitObjectGetGeometryIndexEXT &this }; }
    uint GetPrimitiveIndex() { return spirv_asm { result : $$uint = OpHitObjectGetPrimitiveIndexEXT &this }; }
    uint GetHitKind() { return spirv_asm { result : $$uint = OpHitObjectGetHitKindEXT &this }; }
    float4x3 GetObjectToWorld() { return spirv_asm { result : $$float4x3 = OpHitObjectGetObjectToWorldEXT &this }; }
    float4x3 GetWorldToObject() { return spirv_asm { result : $$float4x3 = OpHitObjectGetWorldToObjectEXT &this }; }
    float4x3 GetObjectToWorld4x3() { return GetObjectToWorld(); }
    float3x4 GetObjectToWorld3x4() { return transpose(GetObjectToWorld()); }
    float4x3 GetWorldToObject4x3() { return GetWorldToObject(); }
    float3x4 GetWorldToObject3x4() { return transpose(GetWorldToObject()); }
    RayDesc GetRayDesc() { return { GetWorldRayOrigin(), GetRayTMin(), GetWorldRayDirection(), GetRayTCurrent() }; }

    void GetTriangleVertexPositions(out float3 positions[3])
    {
        positions = spirv_asm { result : $$float3[3] = OpHitObjectGetIntersectionTriangleVertexPositionsEXT &this };
    }
}

extension HitObject
{
    static HitObject MakeHit<A>(RaytracingAccelerationStructure scene, uint instance, uint geometry, uint primitive, uint kind, uint recordOffset, uint recordStride, RayDesc ray, A attributes)
    {
        HitObject hit;
        let data = __sendRayData(__RayData.HitObjectAttribute, attributes);
        spirv_asm { OpHitObjectRecordHitNV &hit $scene $instance $primitive $geometry $kind $recordOffset $recordStride $ray.Origin $ray.TMin $ray.Direction $ray.TMax $data };
        return hit;
    }

    static HitObject MakeHit<A>(uint record, RaytracingAccelerationStructure scene, uint instance, uint geometry, uint primitive, uint kind, RayDesc ray, A attributes)
    {
        HitObject hit;
        let data = __sendRayData(__RayData.HitObjectAttribute, attributes);
        spirv_asm { OpHitObjectRecordHitWithIndexNV &hit $scene $instance $primitive $geometry $kind $record $ray.Origin $ray.TMin $ray.Direction $ray.TMax $data };
        return hit;
    }

    static HitObject MakeMotionHit<A>(RaytracingAccelerationStructure scene, uint instance, uint geometry, uint primitive, uint kind, uint recordOffset, uint recordStride, RayDesc ray, float time, A attributes)
    {
        HitObject hit;
        let data = __sendRayData(__RayData.HitObjectAttribute, attributes);
        spirv_asm { OpHitObjectRecordHitMotionNV &hit $scene $instance $primitive $geometry $kind $recordOffset $recordStride $ray.Origin $ray.TMin $ray.Direction $ray.TMax $time $data };
        return hit;
    }

    static HitObject MakeMotionHit<A>(uint record, RaytracingAccelerationStructure scene, uint instance, uint geometry, uint primitive, uint kind, RayDesc ray, float time, A attributes)
    {
        HitObject hit;
        let data = __sendRayData(__RayData.HitObjectAttribute, attributes);
        spirv_asm { OpHitObjectRecordHitWithIndexMotionNV &hit $scene $instance $primitive $geometry $kind $record $ray.Origin $ray.TMin $ray.Direction $ray.TMax $time $data };
        return hit;
    }

    int GetClusterID() { return spirv_asm { result : $$int = OpHitObjectGetClusterIdNV &this }; }
    bool IsSphereHit() { return spirv_asm { result : $$bool = OpHitObjectIsSphereHitNV &this }; }
    bool IsLssHit() { return spirv_asm { result : $$bool = OpHitObjectIsLSSHitNV &this }; }

    float4 GetSpherePositionAndRadius()
    {
        return float4(spirv_asm { result : $$float3 = OpHitObjectGetSpherePositionNV &this }, spirv_asm { result : $$float = OpHitObjectGetSphereRadiusNV &this });
    }

    float2x4 GetLssPositionsAndRadii()
    {
        return __sweptSphere(spirv_asm { result : $$float3[2] = OpHitObjectGetLSSPositionsNV &this }, spirv_asm { result : $$float[2] = OpHitObjectGetLSSRadiiNV &this });
    }
}

[__stages(raygeneration)] void ReorderThread(uint hint, uint bits) { spirv_asm { OpReorderThreadWithHintEXT $hint $bits }; }
[__stages(raygeneration)] void ReorderThread(HitObject hit) { spirv_asm { OpReorderThreadWithHitObjectEXT &hit }; }
[__stages(raygeneration)] void ReorderThread(HitObject hit, uint hint, uint bits) { spirv_asm { OpReorderThreadWithHitObjectEXT &hit $hint $bits }; }

void ReorderExecute<P>(HitObject hit, uint hint, uint bits, inout P payload)
{
    ReorderThread(hit, hint, bits);
    HitObject.Invoke(hit, payload);
}

void ReorderExecute<P>(HitObject hit, inout P payload) { ReorderExecute(hit, 0, 0, payload); }

void TraceReorderExecute<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, uint hint, uint bits, inout P payload)
{
    ReorderExecute(HitObject.TraceRay(scene, flags, mask, recordOffset, recordStride, missIndex, ray, payload), hint, bits, payload);
}

void TraceMotionReorderExecute<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, float time, uint hint, uint bits, inout P payload)
{
    ReorderExecute(HitObject.TraceMotionRay(scene, flags, mask, recordOffset, recordStride, missIndex, ray, time, payload), hint, bits, payload);
}

void TraceReorderExecute<P>(RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, RayDesc ray, inout P payload)
{
    TraceReorderExecute(scene, flags, mask, recordOffset, recordStride, missIndex, ray, 0, 0, payload);
}
