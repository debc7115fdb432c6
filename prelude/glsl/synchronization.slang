// Barriers and atomic operations on memory, also with the scopes and semantics of GL_KHR_memory_scope_semantics.

[__stages(compute, task, mesh)]
void barrier() { spirv_asm { OpControlBarrier Workgroup Workgroup AcquireRelease|WorkgroupMemory }; }
/// What `barrier` stands for in a tessellation control shader.
void __patchBarrier() { spirv_asm { OpControlBarrier Workgroup Invocation None }; }
void memoryBarrier() { spirv_asm { OpMemoryBarrier Device AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory }; }
void memoryBarrierBuffer() { spirv_asm { OpMemoryBarrier Device AcquireRelease|UniformMemory }; }
void memoryBarrierAtomicCounter() { memoryBarrierBuffer(); }
void memoryBarrierImage() { spirv_asm { OpMemoryBarrier Device AcquireRelease|ImageMemory }; }
[__stages(compute, task, mesh)]
void memoryBarrierShared() { spirv_asm { OpMemoryBarrier Device AcquireRelease|WorkgroupMemory }; }
[__stages(compute, task, mesh)]
void groupMemoryBarrier() {
    spirv_asm { OpMemoryBarrier Workgroup AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory };
}

[__requires(GL_KHR_memory_scope_semantics)]
void controlBarrier(constexpr int execution, constexpr int scope, constexpr int storage, constexpr int semantics) {
    spirv_asm { OpControlBarrier $execution $scope $(storage | semantics) };
}

[__requires(GL_KHR_memory_scope_semantics)]
void memoryBarrier(constexpr int scope, constexpr int storage, constexpr int semantics) {
    spirv_asm { OpMemoryBarrier $scope $(storage | semantics) };
}

// GL_EXT_split_barrier, on any device: arriving publishes the writes, and waiting is a whole barrier.
[__requires(GL_EXT_split_barrier)] void controlBarrierArrive() { memoryBarrierShared(); }
[__requires(GL_EXT_split_barrier)] void controlBarrierWait() { GroupMemoryBarrierWithGroupSync(); }

[__requires(GL_EXT_split_barrier)]
void controlBarrierArrive(constexpr int execution, constexpr int scope, constexpr int storage,
    constexpr int semantics) {
    if (semantics != 0) memoryBarrier(scope, storage, semantics);
}

[__requires(GL_EXT_split_barrier)]
void controlBarrierWait(constexpr int execution, constexpr int scope, constexpr int storage, constexpr int semantics) {
    controlBarrier(execution, scope, storage, semantics);
}

T atomicAdd<T : __Numbers>(__ref T memory, T data) { return __atomicAdd(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicAdd<T : __Numbers>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicAdd(memory, data, scope, storage | semantics);
}

T atomicMin<T : __Numbers>(__ref T memory, T data) { return __atomicMin(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicMin<T : __Numbers>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicMin(memory, data, scope, storage | semantics);
}

T atomicMax<T : __Numbers>(__ref T memory, T data) { return __atomicMax(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicMax<T : __Numbers>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicMax(memory, data, scope, storage | semantics);
}

T atomicAnd<T : __BuiltinIntegerType>(__ref T memory, T data) { return __atomicAnd(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicAnd<T : __BuiltinIntegerType>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicAnd(memory, data, scope, storage | semantics);
}

T atomicOr<T : __BuiltinIntegerType>(__ref T memory, T data) { return __atomicOr(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicOr<T : __BuiltinIntegerType>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicOr(memory, data, scope, storage | semantics);
}

T atomicXor<T : __BuiltinIntegerType>(__ref T memory, T data) { return __atomicXor(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicXor<T : __BuiltinIntegerType>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicXor(memory, data, scope, storage | semantics);
}

T atomicExchange<T : __Numbers>(__ref T memory, T data) { return __atomicExchange(memory, data); }
[__requires(GL_KHR_memory_scope_semantics)]
T atomicExchange<T : __Numbers>(__ref T memory, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicExchange(memory, data, scope, storage | semantics);
}

T atomicCompSwap<T : __BuiltinIntegerType>(__ref T memory, T expected, T data) {
    return __atomicCompareExchange(memory, expected, data);
}
[__requires(GL_KHR_memory_scope_semantics)]
T atomicCompSwap<T : __BuiltinIntegerType>(__ref T memory, T expected, T data,
        constexpr int scope, constexpr int storage, constexpr int semantics,
        constexpr int unequalStorage, constexpr int unequalSemantics) {
    return __atomicCompareExchange(memory, expected, data, scope, storage | semantics,
        unequalStorage | unequalSemantics);
}

[__requires(GL_KHR_memory_scope_semantics)]
T atomicLoad<T : __Numbers>(__constref T memory, constexpr int scope, constexpr int storage, constexpr int semantics) {
    return __atomicLoad(memory, scope, storage | semantics);
}
[__requires(GL_KHR_memory_scope_semantics)]
void atomicStore<T : __Numbers>(__ref T memory, T data, constexpr int scope, constexpr int storage,
    constexpr int semantics) {
    __atomicStore(memory, data, scope, storage | semantics);
}
