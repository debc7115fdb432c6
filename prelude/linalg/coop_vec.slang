// Cooperative vectors. Offsets into memory are in bytes, and must be multiples of 16.

/// A vector that belongs to one invocation, but whose products with matrices a device may compute for many at once.
[__spirv_type(OpTypeCooperativeVectorNV, T, N), __elementwise]
struct CoopVec<T : ICoopElement, let N : int> : __ICooperative<T>, IArithmetic
{
    __init(T value) { this = __splat<This>(value); }
    __init<U : ICoopElement>(CoopVec<U, N> other) { this = __convert<This>(other); }
    __init<each U : ICoopElement>(expand each U values) where countof(U) == N
    {
        this = spirv_asm { result : $$This = OpCompositeConstruct $(expand T(each values)) };
    }
    [mutating] void copyFrom<U : ICoopElement>(CoopVec<U, N> other) { this = This(other); }

    int getCount() { return N; }
    __subscript<I : __BuiltinIntegerType>(I index) -> T { ref { return __element(this, index); } }

    static This load(__constref __IMemory memory, int offset = 0)
    {
        return spirv_asm { result : $$This = OpCooperativeVectorLoadNV &(__elementsOf<uint>(memory)) $offset };
    }

    void store(__constref __IWritableMemory memory, int offset = 0)
    {
        spirv_asm { OpCooperativeVectorStoreNV &(__elementsOf<uint>(memory)) $offset $this };
    }

    static This loadAny(__constref __IMemory memory, int offset = 0) { return load(memory, offset); }
    void storeAny(__constref __IWritableMemory memory, int offset = 0) { store(memory, offset); }

    /// Sees what invocations within `scope` have stored coherently.
    static This loadCoherent(__constref __IMemory memory, int offset = 0, constexpr MemoryScope scope = MemoryScope.Device)
    {
        return spirv_asm { result : $$This = OpCooperativeVectorLoadNV &(__elementsOf<uint>(memory)) $offset MakePointerVisible|NonPrivatePointer $scope };
    }

    void storeCoherent(__constref __IWritableMemory memory, int offset = 0, constexpr MemoryScope scope = MemoryScope.Device)
    {
        spirv_asm { OpCooperativeVectorStoreNV &(__elementsOf<uint>(memory)) $offset $this MakePointerAvailable|NonPrivatePointer $scope };
    }
}

CoopVec<T, N> coopVecLoad<let N : int, T : ICoopElement>(__constref __IElementMemory<T> memory, int offset = 0) { return CoopVec<T, N>.load(memory, offset); }
CoopVec<T, N> coopVecLoad<let N : int, T : ICoopElement>(__IByteMemory buffer, int offset = 0) { return CoopVec<T, N>.load(buffer, offset); }
CoopVec<T, N> coopVecLoadGroupshared<let N : int, T : ICoopElement, let Count : int>(__constref T array[Count], int offset = 0)
{
    return CoopVec<T, N>.load(array, offset);
}
CoopVec<T, N> coopVecLoadCoherent<let N : int, T : ICoopElement>(__constref __IElementMemory<T> memory, int offset = 0, constexpr MemoryScope scope = MemoryScope.Device)
{
    return CoopVec<T, N>.loadCoherent(memory, offset, scope);
}

CoopVec<T, N> operator*<T : ICoopElement, let N : int>(CoopVec<T, N> v, T factor)
{
    return T is __BuiltinFloatingPointType ? spirv_asm { result : $$CoopVec<T, N> = OpVectorTimesScalar $v $factor } : v * CoopVec<T, N>(factor);
}
CoopVec<T, N> operator*<T : ICoopElement, let N : int>(T factor, CoopVec<T, N> v) { return v * factor; }
