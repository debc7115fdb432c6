// SPV_NV_shader_image_footprint: which texels a sample would touch.

struct __Footprint<let N : int>
{
    typealias Granularity = uint;

    bool isSingleLevel;
    vector<uint, N> anchor;
    vector<uint, N> offset;
    uint2 mask;
    uint lod;
    uint granularity;
}

typealias TextureFootprint2D = __Footprint<2>;
typealias TextureFootprint3D = __Footprint<3>;

/// `operands` are those that `with` names.
__Footprint<N> __footprint<T, let N : int, each O>(constexpr __With with, T texture, vector<float, N> location, uint granularity, bool isCoarse, expand each O operands)
{
    return spirv_asm { result : $$__Footprint<N> = OpImageSampleFootprintNV $texture $location $granularity $isCoarse !with $operands };
}

extension<T : ITexelElement, S : __IMipShape> __Separate<T, S, 0, 0> where S : __IFlatShape
{
    typealias __Result = __Footprint<S.dimensions>;

    __Result queryFootprintCoarse(uint granularity, SamplerState s, __Direction location)
    { return __footprint(__With.Nothing, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true); }
    __Result queryFootprintCoarseBias(uint granularity, SamplerState s, __Direction location, float bias)
    { return __footprint(__With.Bias, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true, bias); }
    __Result queryFootprintCoarseClamp(uint granularity, SamplerState s, __Direction location, float clamp)
    { return __footprint(__With.MinLod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true, clamp); }
    __Result queryFootprintCoarseBiasClamp(uint granularity, SamplerState s, __Direction location, float bias, float clamp)
    { return __footprint(__With.Bias | __With.MinLod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true, bias, clamp); }
    __Result queryFootprintCoarseLevel(uint granularity, SamplerState s, __Direction location, float level)
    { return __footprint(__With.Lod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true, level); }
    __Result queryFootprintCoarseGrad(uint granularity, SamplerState s, __Direction location, __Direction dx, __Direction dy)
    { return __footprint(__With.Grad, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true, dx, dy); }
    __Result queryFootprintCoarseGradClamp(uint granularity, SamplerState s, __Direction location, __Direction dx, __Direction dy, float clamp)
    { return __footprint(__With.Grad | __With.MinLod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, true, dx, dy, clamp); }

    __Result queryFootprintFine(uint granularity, SamplerState s, __Direction location)
    { return __footprint(__With.Nothing, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false); }
    __Result queryFootprintFineBias(uint granularity, SamplerState s, __Direction location, float bias)
    { return __footprint(__With.Bias, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false, bias); }
    __Result queryFootprintFineClamp(uint granularity, SamplerState s, __Direction location, float clamp)
    { return __footprint(__With.MinLod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false, clamp); }
    __Result queryFootprintFineBiasClamp(uint granularity, SamplerState s, __Direction location, float bias, float clamp)
    { return __footprint(__With.Bias | __With.MinLod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false, bias, clamp); }
    __Result queryFootprintFineLevel(uint granularity, SamplerState s, __Direction location, float level)
    { return __footprint(__With.Lod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false, level); }
    __Result queryFootprintFineGrad(uint granularity, SamplerState s, __Direction location, __Direction dx, __Direction dy)
    { return __footprint(__With.Grad, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false, dx, dy); }
    __Result queryFootprintFineGradClamp(uint granularity, SamplerState s, __Direction location, __Direction dx, __Direction dy, float clamp)
    { return __footprint(__With.Grad | __With.MinLod, __withSampler<__Combined<T, S, 0, 0>>(this, s), location, granularity, false, dx, dy, clamp); }
}
