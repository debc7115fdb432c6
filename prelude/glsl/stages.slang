// The functions that control geometry, task, mesh and fragment shaders, and hints and clocks for every stage.

[__stages(geometry)] void EmitVertex() { spirv_asm { OpEmitVertex }; }
[__stages(geometry)] void EndPrimitive() { spirv_asm { OpEndPrimitive }; }
[__stages(geometry)] void EmitStreamVertex(constexpr int stream) { spirv_asm { OpEmitStreamVertex $stream }; }
[__stages(geometry)] void EndStreamPrimitive(constexpr int stream) { spirv_asm { OpEndStreamPrimitive $stream }; }

/// The shader's `taskPayloadSharedEXT` variable, if it has one, goes with the tasks.
[__stages(task), __requires(GL_EXT_mesh_shader)]
void EmitMeshTasksEXT(uint x, uint y, uint z) { spirv_asm { OpEmitMeshTasksEXT $x $y $z }; }

[__stages(mesh), __requires(GL_EXT_mesh_shader)]
void SetMeshOutputsEXT(uint vertexCount, uint primitiveCount) {
    spirv_asm { OpSetMeshOutputsEXT $vertexCount $primitiveCount };
}

[__stages(fragment), __requires(GL_EXT_demote_to_helper_invocation)]
bool helperInvocationEXT() { return spirv_asm { result : $$bool = OpIsHelperInvocationEXT }; }

[__stages(fragment), __requires(GL_ARB_fragment_shader_interlock)]
void beginInvocationInterlockARB() { spirv_asm { OpBeginInvocationInterlockEXT }; }
[__stages(fragment), __requires(GL_ARB_fragment_shader_interlock)]
void endInvocationInterlockARB() { spirv_asm { OpEndInvocationInterlockEXT }; }

[__requires(GL_EXT_expect_assume)] void assumeEXT(bool condition) { spirv_asm { OpAssumeTrueKHR $condition }; }
[__requires(GL_EXT_expect_assume)]
T expectEXT<T : __AnyElements>(T value, T expected) {
    static_assert(!__hasFloats<T>(), "only integers and bools can be expected");
    return spirv_asm { result : $$T = OpExpectKHR $value $expected };
}

[__requires(GL_ARB_shader_clock)]
uint2 clock2x32ARB() { return spirv_asm { result : $$uint2 = OpReadClockKHR Subgroup }; }
[__requires(GL_ARB_shader_clock)] uint64_t clockARB() { return bit_cast<uint64_t>(clock2x32ARB()); }
[__requires(GL_EXT_shader_realtime_clock)]
uint2 clockRealtime2x32EXT() { return spirv_asm { result : $$uint2 = OpReadClockKHR Device }; }
[__requires(GL_EXT_shader_realtime_clock)]
uint64_t clockRealtimeEXT() { return spirv_asm { result : $$uint64_t = OpReadClockKHR Device }; }

[__requires(GL_EXT_debug_printf)]
void debugPrintfEXT<each T>(String format, expand each T values) { printf(format, expand each values); }
