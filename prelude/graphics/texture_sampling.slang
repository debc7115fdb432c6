// Sampling. Each method is declared for a texture, which takes a sampler, and for a combined sampler.

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    T Sample(SamplerState s, __Location location) { return __sample<T>(__With.Nothing, this, s, location); }
    T Sample(SamplerState s, __Location location, __Offset offset) { return __sample<T>(__With.Offset, this, s, location, offset); }
    T Sample(SamplerState s, __Location location, __Offset offset, float clamp) { return __sample<T>(__With.Offset | __With.MinLod, this, s, location, offset, clamp); }
    T Sample(SamplerState s, __Location location, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Offset | __With.MinLod, this, s, location, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    T Sample(__Location location) { return __sample<T>(__With.Nothing, this, location); }
    T Sample(__Location location, __Offset offset) { return __sample<T>(__With.Offset, this, location, offset); }
    T Sample(__Location location, __Offset offset, float clamp) { return __sample<T>(__With.Offset | __With.MinLod, this, location, offset, clamp); }
    T Sample(__Location location, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Offset | __With.MinLod, this, location, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    T SampleLevel(SamplerState s, __Location location, float level) { return __sample<T>(__With.Lod, this, s, location, level); }
    T SampleLevel(SamplerState s, __Location location, float level, __Offset offset) { return __sample<T>(__With.Lod | __With.Offset, this, s, location, level, offset); }
    T SampleLevel(SamplerState s, __Location location, float level, __Offset offset, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Lod | __With.Offset, this, s, location, level, offset).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    T SampleLevel(__Location location, float level) { return __sample<T>(__With.Lod, this, location, level); }
    T SampleLevel(__Location location, float level, __Offset offset) { return __sample<T>(__With.Lod | __With.Offset, this, location, level, offset); }
    T SampleLevel(__Location location, float level, __Offset offset, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Lod | __With.Offset, this, location, level, offset).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    T SampleBias(SamplerState s, __Location location, float bias) { return __sample<T>(__With.Bias, this, s, location, bias); }
    T SampleBias(SamplerState s, __Location location, float bias, __Offset offset) { return __sample<T>(__With.Bias | __With.Offset, this, s, location, bias, offset); }
    T SampleBias(SamplerState s, __Location location, float bias, __Offset offset, float clamp) { return __sample<T>(__With.Bias | __With.Offset | __With.MinLod, this, s, location, bias, offset, clamp); }
    T SampleBias(SamplerState s, __Location location, float bias, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Bias | __With.Offset | __With.MinLod, this, s, location, bias, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    T SampleBias(__Location location, float bias) { return __sample<T>(__With.Bias, this, location, bias); }
    T SampleBias(__Location location, float bias, __Offset offset) { return __sample<T>(__With.Bias | __With.Offset, this, location, bias, offset); }
    T SampleBias(__Location location, float bias, __Offset offset, float clamp) { return __sample<T>(__With.Bias | __With.Offset | __With.MinLod, this, location, bias, offset, clamp); }
    T SampleBias(__Location location, float bias, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Bias | __With.Offset | __With.MinLod, this, location, bias, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    T SampleGrad(SamplerState s, __Location location, __Direction dx, __Direction dy) { return __sample<T>(__With.Grad, this, s, location, dx, dy); }
    T SampleGrad(SamplerState s, __Location location, __Direction dx, __Direction dy, __Offset offset) { return __sample<T>(__With.Grad | __With.Offset, this, s, location, dx, dy, offset); }
    T SampleGrad(SamplerState s, __Location location, __Direction dx, __Direction dy, __Offset offset, float clamp) { return __sample<T>(__With.Grad | __With.Offset | __With.MinLod, this, s, location, dx, dy, offset, clamp); }
    T SampleGrad(SamplerState s, __Location location, __Direction dx, __Direction dy, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Grad | __With.Offset | __With.MinLod, this, s, location, dx, dy, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    T SampleGrad(__Location location, __Direction dx, __Direction dy) { return __sample<T>(__With.Grad, this, location, dx, dy); }
    T SampleGrad(__Location location, __Direction dx, __Direction dy, __Offset offset) { return __sample<T>(__With.Grad | __With.Offset, this, location, dx, dy, offset); }
    T SampleGrad(__Location location, __Direction dx, __Direction dy, __Offset offset, float clamp) { return __sample<T>(__With.Grad | __With.Offset | __With.MinLod, this, location, dx, dy, offset, clamp); }
    T SampleGrad(__Location location, __Direction dx, __Direction dy, __Offset offset, float clamp, out uint status)
    {
        return __sample<__Sparse<T>>(__With.Grad | __With.Offset | __With.MinLod, this, location, dx, dy, offset, clamp).giveStatus(status);
    }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Separate<T, S, A, D>
{
    float CalculateLevelOfDetail<Sampler : __ISampler>(Sampler s, __Direction location) { return __queryLevel(__withSampler<__Combined<T, S, A, D>>(this, s), location).x; }
    float CalculateLevelOfDetailUnclamped<Sampler : __ISampler>(Sampler s, __Direction location) { return __queryLevel(__withSampler<__Combined<T, S, A, D>>(this, s), location).y; }
}

extension<T : ITexelElement, S : __ISampledShape, let A : int, let D : int> __Combined<T, S, A, D>
{
    float CalculateLevelOfDetail(__Direction location) { return __queryLevel(this, location).x; }
    float CalculateLevelOfDetailUnclamped(__Direction location) { return __queryLevel(this, location).y; }
}
