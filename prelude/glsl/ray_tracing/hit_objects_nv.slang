// GL_NV_shader_invocation_reorder.

[__requires(GL_NV_shader_invocation_reorder), __spirv_type(OpTypeHitObjectNV)] struct hitObjectNV {}

[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordEmptyNV(__ref hitObjectNV hit)
{ spirv_asm { OpHitObjectRecordEmptyNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectExecuteShaderNV<P>(__ref hitObjectNV hit, __ref P payload)
{ spirv_asm { OpHitObjectExecuteShaderNV &hit &payload }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectGetAttributesNV<P>(__ref hitObjectNV hit, __ref P attributes)
{ spirv_asm { OpHitObjectGetAttributesNV &hit &attributes }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectTraceRayNV<P>(__ref hitObjectNV hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, __ref P payload)
{ spirv_asm { OpHitObjectTraceRayNV &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far &payload }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordMissNV(__ref hitObjectNV hit, uint missIndex, float3 origin, float near, float3 direction, float far)
{ spirv_asm { OpHitObjectRecordMissNV &hit $missIndex $origin $near $direction $far }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordHitNV<P>(__ref hitObjectNV hit, RaytracingAccelerationStructure scene, int instance, int primitive, int geometry, uint kind, uint recordOffset, uint recordStride, float3 origin, float near, float3 direction, float far, __ref P attributes)
{ spirv_asm { OpHitObjectRecordHitNV &hit $scene $instance $primitive $geometry $kind $recordOffset $recordStride $origin $near $direction $far &attributes }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordHitWithIndexNV<P>(__ref hitObjectNV hit, RaytracingAccelerationStructure scene, int instance, int primitive, int geometry, uint kind, uint record, float3 origin, float near, float3 direction, float far, __ref P attributes)
{ spirv_asm { OpHitObjectRecordHitWithIndexNV &hit $scene $instance $primitive $geometry $kind $record $origin $near $direction $far &attributes }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectTraceRayMotionNV<P>(__ref hitObjectNV hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, float time, __ref P payload)
{ spirv_asm { OpHitObjectTraceRayMotionNV &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far $time &payload }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordMissMotionNV(__ref hitObjectNV hit, uint missIndex, float3 origin, float near, float3 direction, float far, float time)
{ spirv_asm { OpHitObjectRecordMissMotionNV &hit $missIndex $origin $near $direction $far $time }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordHitMotionNV<P>(__ref hitObjectNV hit, RaytracingAccelerationStructure scene, int instance, int primitive, int geometry, uint kind, uint recordOffset, uint recordStride, float3 origin, float near, float3 direction, float far, float time, __ref P attributes)
{ spirv_asm { OpHitObjectRecordHitMotionNV &hit $scene $instance $primitive $geometry $kind $recordOffset $recordStride $origin $near $direction $far $time &attributes }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectRecordHitWithIndexMotionNV<P>(__ref hitObjectNV hit, RaytracingAccelerationStructure scene, int instance, int primitive, int geometry, uint kind, uint record, float3 origin, float near, float3 direction, float far, float time, __ref P attributes)
{ spirv_asm { OpHitObjectRecordHitWithIndexMotionNV &hit $scene $instance $primitive $geometry $kind $record $origin $near $direction $far $time &attributes }; }

[__requires(GL_NV_shader_invocation_reorder)] bool hitObjectIsEmptyNV(__ref hitObjectNV hit) { return spirv_asm { result : $$bool = OpHitObjectIsEmptyNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] bool hitObjectIsMissNV(__ref hitObjectNV hit) { return spirv_asm { result : $$bool = OpHitObjectIsMissNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] bool hitObjectIsHitNV(__ref hitObjectNV hit) { return spirv_asm { result : $$bool = OpHitObjectIsHitNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float hitObjectGetRayTMinNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float = OpHitObjectGetRayTMinNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float hitObjectGetRayTMaxNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float = OpHitObjectGetRayTMaxNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float hitObjectGetCurrentTimeNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float = OpHitObjectGetCurrentTimeNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float3 hitObjectGetWorldRayOriginNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float3 = OpHitObjectGetWorldRayOriginNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float3 hitObjectGetWorldRayDirectionNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float3 = OpHitObjectGetWorldRayDirectionNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float3 hitObjectGetObjectRayOriginNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float3 = OpHitObjectGetObjectRayOriginNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float3 hitObjectGetObjectRayDirectionNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float3 = OpHitObjectGetObjectRayDirectionNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float4x3 hitObjectGetObjectToWorldNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float4x3 = OpHitObjectGetObjectToWorldNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float4x3 hitObjectGetWorldToObjectNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float4x3 = OpHitObjectGetWorldToObjectNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] int hitObjectGetInstanceCustomIndexNV(__ref hitObjectNV hit) { return spirv_asm { result : $$int = OpHitObjectGetInstanceCustomIndexNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] int hitObjectGetInstanceIdNV(__ref hitObjectNV hit) { return spirv_asm { result : $$int = OpHitObjectGetInstanceIdNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] int hitObjectGetGeometryIndexNV(__ref hitObjectNV hit) { return spirv_asm { result : $$int = OpHitObjectGetGeometryIndexNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] int hitObjectGetPrimitiveIndexNV(__ref hitObjectNV hit) { return spirv_asm { result : $$int = OpHitObjectGetPrimitiveIndexNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] uint hitObjectGetHitKindNV(__ref hitObjectNV hit) { return spirv_asm { result : $$uint = OpHitObjectGetHitKindNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] uint hitObjectGetShaderBindingTableRecordIndexNV(__ref hitObjectNV hit) { return spirv_asm { result : $$uint = OpHitObjectGetShaderBindingTableRecordIndexNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] uint2 hitObjectGetShaderRecordBufferHandleNV(__ref hitObjectNV hit) { return spirv_asm { result : $$uint2 = OpHitObjectGetShaderRecordBufferHandleNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] int hitObjectGetClusterIdNV(__ref hitObjectNV hit) { return spirv_asm { result : $$int = OpHitObjectGetClusterIdNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] bool hitObjectIsSphereHitNV(__ref hitObjectNV hit) { return spirv_asm { result : $$bool = OpHitObjectIsSphereHitNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] bool hitObjectIsLSSHitNV(__ref hitObjectNV hit) { return spirv_asm { result : $$bool = OpHitObjectIsLSSHitNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float3 hitObjectGetSpherePositionNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float3 = OpHitObjectGetSpherePositionNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] float hitObjectGetSphereRadiusNV(__ref hitObjectNV hit) { return spirv_asm { result : $$float = OpHitObjectGetSphereRadiusNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectGetLSSPositionsNV(__ref hitObjectNV hit, out float3[2] values) { values = spirv_asm { result : $$float3[2] = OpHitObjectGetLSSPositionsNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder)] void hitObjectGetLSSRadiiNV(__ref hitObjectNV hit, out float[2] values) { values = spirv_asm { result : $$float[2] = OpHitObjectGetLSSRadiiNV &hit }; }

[__requires(GL_NV_shader_invocation_reorder), __stages(raygeneration)] void reorderThreadNV(uint hint, uint bits) { spirv_asm { OpReorderThreadWithHintNV $hint $bits }; }
[__requires(GL_NV_shader_invocation_reorder), __stages(raygeneration)] void reorderThreadNV(__ref hitObjectNV hit) { spirv_asm { OpReorderThreadWithHitObjectNV &hit }; }
[__requires(GL_NV_shader_invocation_reorder), __stages(raygeneration)] void reorderThreadNV(__ref hitObjectNV hit, uint hint, uint bits) { spirv_asm { OpReorderThreadWithHitObjectNV &hit $hint $bits }; }
