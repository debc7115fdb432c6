// Sampling that compares depths with a reference.

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    float SampleCmp(SamplerComparisonState s, __Location location, float reference) { return __sample<float>(__With.Compare, this, s, location, reference); }
    float SampleCmp(SamplerComparisonState s, __Location location, float reference, __Offset offset) { return __sample<float>(__With.Compare | __With.Offset, this, s, location, reference, offset); }
    float SampleCmp(SamplerComparisonState s, __Location location, float reference, __Offset offset, float clamp) { return __sample<float>(__With.Compare | __With.Offset | __With.MinLod, this, s, location, reference, offset, clamp); }
    float SampleCmp(SamplerComparisonState s, __Location location, float reference, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Offset | __With.MinLod, this, s, location, reference, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    float SampleCmp(__Location location, float reference) { return __sample<float>(__With.Compare, this, location, reference); }
    float SampleCmp(__Location location, float reference, __Offset offset) { return __sample<float>(__With.Compare | __With.Offset, this, location, reference, offset); }
    float SampleCmp(__Location location, float reference, __Offset offset, float clamp) { return __sample<float>(__With.Compare | __With.Offset | __With.MinLod, this, location, reference, offset, clamp); }
    float SampleCmp(__Location location, float reference, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Offset | __With.MinLod, this, location, reference, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    float SampleCmpLevelZero(SamplerComparisonState s, __Location location, float reference) { return __sample<float>(__With.Compare | __With.Lod, this, s, location, reference, 0.0); }
    float SampleCmpLevelZero(SamplerComparisonState s, __Location location, float reference, __Offset offset) { return __sample<float>(__With.Compare | __With.Lod | __With.Offset, this, s, location, reference, 0.0, offset); }
    float SampleCmpLevelZero(SamplerComparisonState s, __Location location, float reference, __Offset offset, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Lod | __With.Offset, this, s, location, reference, 0.0, offset).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    float SampleCmpLevelZero(__Location location, float reference) { return __sample<float>(__With.Compare | __With.Lod, this, location, reference, 0.0); }
    float SampleCmpLevelZero(__Location location, float reference, __Offset offset) { return __sample<float>(__With.Compare | __With.Lod | __With.Offset, this, location, reference, 0.0, offset); }
    float SampleCmpLevelZero(__Location location, float reference, __Offset offset, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Lod | __With.Offset, this, location, reference, 0.0, offset).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    float SampleCmpLevel(SamplerComparisonState s, __Location location, float reference, float level) { return __sample<float>(__With.Compare | __With.Lod, this, s, location, reference, level); }
    float SampleCmpLevel(SamplerComparisonState s, __Location location, float reference, float level, __Offset offset) { return __sample<float>(__With.Compare | __With.Lod | __With.Offset, this, s, location, reference, level, offset); }
    float SampleCmpLevel(SamplerComparisonState s, __Location location, float reference, float level, __Offset offset, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Lod | __With.Offset, this, s, location, reference, level, offset).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    float SampleCmpLevel(__Location location, float reference, float level) { return __sample<float>(__With.Compare | __With.Lod, this, location, reference, level); }
    float SampleCmpLevel(__Location location, float reference, float level, __Offset offset) { return __sample<float>(__With.Compare | __With.Lod | __With.Offset, this, location, reference, level, offset); }
    float SampleCmpLevel(__Location location, float reference, float level, __Offset offset, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Lod | __With.Offset, this, location, reference, level, offset).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    float SampleCmpBias(SamplerComparisonState s, __Location location, float reference, float bias) { return __sample<float>(__With.Compare | __With.Bias, this, s, location, reference, bias); }
    float SampleCmpBias(SamplerComparisonState s, __Location location, float reference, float bias, __Offset offset) { return __sample<float>(__With.Compare | __With.Bias | __With.Offset, this, s, location, reference, bias, offset); }
    float SampleCmpBias(SamplerComparisonState s, __Location location, float reference, float bias, __Offset offset, float clamp) { return __sample<float>(__With.Compare | __With.Bias | __With.Offset | __With.MinLod, this, s, location, reference, bias, offset, clamp); }
    float SampleCmpBias(SamplerComparisonState s, __Location location, float reference, float bias, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Bias | __With.Offset | __With.MinLod, this, s, location, reference, bias, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    float SampleCmpBias(__Location location, float reference, float bias) { return __sample<float>(__With.Compare | __With.Bias, this, location, reference, bias); }
    float SampleCmpBias(__Location location, float reference, float bias, __Offset offset) { return __sample<float>(__With.Compare | __With.Bias | __With.Offset, this, location, reference, bias, offset); }
    float SampleCmpBias(__Location location, float reference, float bias, __Offset offset, float clamp) { return __sample<float>(__With.Compare | __With.Bias | __With.Offset | __With.MinLod, this, location, reference, bias, offset, clamp); }
    float SampleCmpBias(__Location location, float reference, float bias, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Bias | __With.Offset | __With.MinLod, this, location, reference, bias, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    float SampleCmpGrad(SamplerComparisonState s, __Location location, float reference, __Direction dx, __Direction dy) { return __sample<float>(__With.Compare | __With.Grad, this, s, location, reference, dx, dy); }
    float SampleCmpGrad(SamplerComparisonState s, __Location location, float reference, __Direction dx, __Direction dy, __Offset offset) { return __sample<float>(__With.Compare | __With.Grad | __With.Offset, this, s, location, reference, dx, dy, offset); }
    float SampleCmpGrad(SamplerComparisonState s, __Location location, float reference, __Direction dx, __Direction dy, __Offset offset, float clamp) { return __sample<float>(__With.Compare | __With.Grad | __With.Offset | __With.MinLod, this, s, location, reference, dx, dy, offset, clamp); }
    float SampleCmpGrad(SamplerComparisonState s, __Location location, float reference, __Direction dx, __Direction dy, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Grad | __With.Offset | __With.MinLod, this, s, location, reference, dx, dy, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    float SampleCmpGrad(__Location location, float reference, __Direction dx, __Direction dy) { return __sample<float>(__With.Compare | __With.Grad, this, location, reference, dx, dy); }
    float SampleCmpGrad(__Location location, float reference, __Direction dx, __Direction dy, __Offset offset) { return __sample<float>(__With.Compare | __With.Grad | __With.Offset, this, location, reference, dx, dy, offset); }
    float SampleCmpGrad(__Location location, float reference, __Direction dx, __Direction dy, __Offset offset, float clamp) { return __sample<float>(__With.Compare | __With.Grad | __With.Offset | __With.MinLod, this, location, reference, dx, dy, offset, clamp); }
    float SampleCmpGrad(__Location location, float reference, __Direction dx, __Direction dy, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<float>>(__With.Compare | __With.Grad | __With.Offset | __With.MinLod, this, location, reference, dx, dy, offset, clamp).giveStatus(status);
    }
}
