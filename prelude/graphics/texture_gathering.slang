// Gathering one component of four texels.

/// Each texel has an offset of its own, which need not be constant.
vector<E, 4> __gatherEach<E, each O>(constexpr __With with, int2 a, int2 b, int2 c, int2 d, expand each O operands)
{
    let flags = with | __With.Offset;
    return vector<E, 4>(__gather<vector<E, 4>>(flags, operands, a).w, __gather<vector<E, 4>>(flags, operands, b).w,
        __gather<vector<E, 4>>(flags, operands, c).w, __gather<vector<E, 4>>(flags, operands, d).w);
}

vector<E, 4> __gatherEachSparse<E, each O>(constexpr __With with, int2 a, int2 b, int2 c, int2 d, out uint status, expand each O operands)
{
    let offsets : int2[4] = { a, b, c, d };
    return __gather<__Sparse<vector<E, 4>>>(with | __With.Offsets, operands, offsets).giveStatus(status);
}

extension<T : ITexelElement, S : __IGatherShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    __Four Gather(SamplerState s, __Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, s, location, 0, offset); }
    __Four Gather(SamplerState s, __Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, s, location, 0, offset).giveStatus(status); }
    __Four Gather(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, s, location, 0); }
    __Four Gather(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, s, location, 0); }
}

extension<T : ITexelElement, S : __IGatherShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    __Four Gather(__Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, location, 0, offset); }
    __Four Gather(__Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, location, 0, offset).giveStatus(status); }
    __Four Gather(__Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, location, 0); }
    __Four Gather(__Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, location, 0); }
}

extension<T : ITexelElement, S : __IGatherShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    __Four GatherRed(SamplerState s, __Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, s, location, 0, offset); }
    __Four GatherRed(SamplerState s, __Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, s, location, 0, offset).giveStatus(status); }
    __Four GatherRed(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, s, location, 0); }
    __Four GatherRed(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, s, location, 0); }
    __Four GatherGreen(SamplerState s, __Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, s, location, 1, offset); }
    __Four GatherGreen(SamplerState s, __Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, s, location, 1, offset).giveStatus(status); }
    __Four GatherGreen(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, s, location, 1); }
    __Four GatherGreen(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, s, location, 1); }
    __Four GatherBlue(SamplerState s, __Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, s, location, 2, offset); }
    __Four GatherBlue(SamplerState s, __Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, s, location, 2, offset).giveStatus(status); }
    __Four GatherBlue(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, s, location, 2); }
    __Four GatherBlue(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, s, location, 2); }
    __Four GatherAlpha(SamplerState s, __Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, s, location, 3, offset); }
    __Four GatherAlpha(SamplerState s, __Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, s, location, 3, offset).giveStatus(status); }
    __Four GatherAlpha(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, s, location, 3); }
    __Four GatherAlpha(SamplerState s, __Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, s, location, 3); }
}

extension<T : ITexelElement, S : __IGatherShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    __Four GatherRed(__Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, location, 0, offset); }
    __Four GatherRed(__Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, location, 0, offset).giveStatus(status); }
    __Four GatherRed(__Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, location, 0); }
    __Four GatherRed(__Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, location, 0); }
    __Four GatherGreen(__Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, location, 1, offset); }
    __Four GatherGreen(__Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, location, 1, offset).giveStatus(status); }
    __Four GatherGreen(__Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, location, 1); }
    __Four GatherGreen(__Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, location, 1); }
    __Four GatherBlue(__Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, location, 2, offset); }
    __Four GatherBlue(__Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, location, 2, offset).giveStatus(status); }
    __Four GatherBlue(__Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, location, 2); }
    __Four GatherBlue(__Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, location, 2); }
    __Four GatherAlpha(__Location location, int2 offset = 0) { return __gather<__Four>(__With.Offset, this, location, 3, offset); }
    __Four GatherAlpha(__Location location, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Offset, this, location, 3, offset).giveStatus(status); }
    __Four GatherAlpha(__Location location, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Nothing, a, b, c, d, this, location, 3); }
    __Four GatherAlpha(__Location location, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Nothing, a, b, c, d, status, this, location, 3); }
}

// Vulkan compares only the first component.
extension<T : ITexelElement, S : __IGatherShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    __Four GatherCmp(SamplerComparisonState s, __Location location, float reference, int2 offset = 0) { return __gather<__Four>(__With.Compare | __With.Offset, this, s, location, reference, offset); }
    __Four GatherCmp(SamplerComparisonState s, __Location location, float reference, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Compare | __With.Offset, this, s, location, reference, offset).giveStatus(status); }
    __Four GatherCmp(SamplerComparisonState s, __Location location, float reference, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Compare, a, b, c, d, this, s, location, reference); }
    __Four GatherCmp(SamplerComparisonState s, __Location location, float reference, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Compare, a, b, c, d, status, this, s, location, reference); }
    __Four GatherCmpRed(SamplerComparisonState s, __Location location, float reference, int2 offset = 0) { return __gather<__Four>(__With.Compare | __With.Offset, this, s, location, reference, offset); }
    __Four GatherCmpRed(SamplerComparisonState s, __Location location, float reference, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Compare | __With.Offset, this, s, location, reference, offset).giveStatus(status); }
    __Four GatherCmpRed(SamplerComparisonState s, __Location location, float reference, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Compare, a, b, c, d, this, s, location, reference); }
    __Four GatherCmpRed(SamplerComparisonState s, __Location location, float reference, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Compare, a, b, c, d, status, this, s, location, reference); }
}

extension<T : ITexelElement, S : __IGatherShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    __Four GatherCmp(__Location location, float reference, int2 offset = 0) { return __gather<__Four>(__With.Compare | __With.Offset, this, location, reference, offset); }
    __Four GatherCmp(__Location location, float reference, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Compare | __With.Offset, this, location, reference, offset).giveStatus(status); }
    __Four GatherCmp(__Location location, float reference, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Compare, a, b, c, d, this, location, reference); }
    __Four GatherCmp(__Location location, float reference, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Compare, a, b, c, d, status, this, location, reference); }
    __Four GatherCmpRed(__Location location, float reference, int2 offset = 0) { return __gather<__Four>(__With.Compare | __With.Offset, this, location, reference, offset); }
    __Four GatherCmpRed(__Location location, float reference, int2 offset, out uint status) { return __gather<__Sparse<__Four>>(__With.Compare | __With.Offset, this, location, reference, offset).giveStatus(status); }
    __Four GatherCmpRed(__Location location, float reference, int2 a, int2 b, int2 c, int2 d) { return __gatherEach<__elementOf(T)>(__With.Compare, a, b, c, d, this, location, reference); }
    __Four GatherCmpRed(__Location location, float reference, int2 a, int2 b, int2 c, int2 d, out uint status) { return __gatherEachSparse<__elementOf(T)>(__With.Compare, a, b, c, d, status, this, location, reference); }
}
