// Accumulation of gradients. Both functions add atomically, with device scope. Offsets and strides are in bytes.

/// Adds the `M` by `N` outer product of two vectors to a matrix.
void coopVecOuterProductAccumulate<T : ICoopElement, let M : int, let N : int>(
    CoopVec<T, M> a, CoopVec<T, N> b, __constref __IWritableMemory matrix, int offset, uint stride,
    constexpr CoopVecMatrixLayout layout, constexpr CoopVecComponentType interpretation)
{
    spirv_asm { OpCooperativeVectorOuterProductAccumulateNV &(__elementsOf<uint>(matrix)) $offset $a $b $layout $interpretation $stride };
}

/// Adds a vector to one in memory.
void coopVecReduceSumAccumulate<T : ICoopElement, let N : int>(CoopVec<T, N> v, __constref __IWritableMemory memory, int offset)
{
    spirv_asm { OpCooperativeVectorReduceSumAccumulateNV &(__elementsOf<uint>(memory)) $offset $v };
}
