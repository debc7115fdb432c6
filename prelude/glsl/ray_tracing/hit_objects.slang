// GL_EXT_shader_invocation_reorder.

[__requires(GL_EXT_shader_invocation_reorder)] typealias hitObjectEXT = HitObject;

[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectRecordEmptyEXT(__ref hitObjectEXT hit)
{ spirv_asm { OpHitObjectRecordEmptyEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectExecuteShaderEXT<P>(__ref hitObjectEXT hit, __ref P payload)
{ spirv_asm { OpHitObjectExecuteShaderEXT &hit &payload }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectGetAttributesEXT<P>(__ref hitObjectEXT hit, __ref P attributes)
{ spirv_asm { OpHitObjectGetAttributesEXT &hit &attributes }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectTraceRayEXT<P>(__ref hitObjectEXT hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, __ref P payload)
{ spirv_asm { OpHitObjectTraceRayEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far &payload }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectRecordMissEXT(__ref hitObjectEXT hit, uint flags, uint missIndex, float3 origin, float near, float3 direction, float far)
{ spirv_asm { OpHitObjectRecordMissEXT &hit $flags $missIndex $origin $near $direction $far }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectTraceReorderExecuteEXT<P>(__ref hitObjectEXT hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, __ref P payload)
{ spirv_asm { OpHitObjectTraceReorderExecuteEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far &payload }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectReorderExecuteEXT<P>(__ref hitObjectEXT hit, __ref P payload)
{ spirv_asm { OpHitObjectReorderExecuteShaderEXT &hit &payload }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectTraceReorderExecuteEXT<P>(__ref hitObjectEXT hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, uint hint, uint bits, __ref P payload)
{ spirv_asm { OpHitObjectTraceReorderExecuteEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far &payload $hint $bits }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectReorderExecuteEXT<P>(__ref hitObjectEXT hit, uint hint, uint bits, __ref P payload)
{ spirv_asm { OpHitObjectReorderExecuteShaderEXT &hit &payload $hint $bits }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectTraceRayMotionEXT<P>(__ref hitObjectEXT hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, float time, __ref P payload)
{ spirv_asm { OpHitObjectTraceRayMotionEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far $time &payload }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectRecordMissMotionEXT(__ref hitObjectEXT hit, uint flags, uint missIndex, float3 origin, float near, float3 direction, float far, float time)
{ spirv_asm { OpHitObjectRecordMissMotionEXT &hit $flags $missIndex $origin $near $direction $far $time }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectTraceMotionReorderExecuteEXT<P>(__ref hitObjectEXT hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, float time, __ref P payload)
{ spirv_asm { OpHitObjectTraceMotionReorderExecuteEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far $time &payload }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectTraceMotionReorderExecuteEXT<P>(__ref hitObjectEXT hit, RaytracingAccelerationStructure scene, uint flags, uint mask, uint recordOffset, uint recordStride, uint missIndex, float3 origin, float near, float3 direction, float far, float time, uint hint, uint bits, __ref P payload)
{ spirv_asm { OpHitObjectTraceMotionReorderExecuteEXT &hit $scene $flags $mask $recordOffset $recordStride $missIndex $origin $near $direction $far $time &payload $hint $bits }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectRecordFromQueryEXT<P>(__ref hitObjectEXT hit, __ref rayQueryEXT query, uint record, __ref P attributes)
{ spirv_asm { OpHitObjectRecordFromQueryEXT &hit &query $record &attributes }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectSetShaderBindingTableRecordIndexEXT(__ref hitObjectEXT hit, uint index)
{ spirv_asm { OpHitObjectSetShaderBindingTableRecordIndexEXT &hit $index }; }

[__requires(GL_EXT_shader_invocation_reorder)] bool hitObjectIsEmptyEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$bool = OpHitObjectIsEmptyEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] bool hitObjectIsMissEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$bool = OpHitObjectIsMissEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] bool hitObjectIsHitEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$bool = OpHitObjectIsHitEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float hitObjectGetRayTMinEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float = OpHitObjectGetRayTMinEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float hitObjectGetRayTMaxEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float = OpHitObjectGetRayTMaxEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float hitObjectGetCurrentTimeEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float = OpHitObjectGetCurrentTimeEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float3 hitObjectGetWorldRayOriginEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float3 = OpHitObjectGetWorldRayOriginEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float3 hitObjectGetWorldRayDirectionEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float3 = OpHitObjectGetWorldRayDirectionEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float3 hitObjectGetObjectRayOriginEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float3 = OpHitObjectGetObjectRayOriginEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float3 hitObjectGetObjectRayDirectionEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float3 = OpHitObjectGetObjectRayDirectionEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float4x3 hitObjectGetObjectToWorldEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float4x3 = OpHitObjectGetObjectToWorldEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] float4x3 hitObjectGetWorldToObjectEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$float4x3 = OpHitObjectGetWorldToObjectEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] int hitObjectGetInstanceCustomIndexEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$int = OpHitObjectGetInstanceCustomIndexEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] int hitObjectGetInstanceIdEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$int = OpHitObjectGetInstanceIdEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] int hitObjectGetGeometryIndexEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$int = OpHitObjectGetGeometryIndexEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] int hitObjectGetPrimitiveIndexEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$int = OpHitObjectGetPrimitiveIndexEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] uint hitObjectGetHitKindEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$uint = OpHitObjectGetHitKindEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] uint hitObjectGetShaderBindingTableRecordIndexEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$uint = OpHitObjectGetShaderBindingTableRecordIndexEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] uint2 hitObjectGetShaderRecordBufferHandleEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$uint2 = OpHitObjectGetShaderRecordBufferHandleEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] uint hitObjectGetRayFlagsEXT(__ref hitObjectEXT hit) { return spirv_asm { result : $$uint = OpHitObjectGetRayFlagsEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder)] void hitObjectGetIntersectionTriangleVertexPositionsEXT(__ref hitObjectEXT hit, out float3[3] values) { values = spirv_asm { result : $$float3[3] = OpHitObjectGetIntersectionTriangleVertexPositionsEXT &hit }; }

[__requires(GL_EXT_shader_invocation_reorder), __stages(raygeneration)] void reorderThreadEXT(uint hint, uint bits) { spirv_asm { OpReorderThreadWithHintEXT $hint $bits }; }
[__requires(GL_EXT_shader_invocation_reorder), __stages(raygeneration)] void reorderThreadEXT(__ref hitObjectEXT hit) { spirv_asm { OpReorderThreadWithHitObjectEXT &hit }; }
[__requires(GL_EXT_shader_invocation_reorder), __stages(raygeneration)] void reorderThreadEXT(__ref hitObjectEXT hit, uint hint, uint bits) { spirv_asm { OpReorderThreadWithHitObjectEXT &hit $hint $bits }; }
