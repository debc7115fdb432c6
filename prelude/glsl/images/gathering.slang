// Gathering one component of four texels.

__Rgba<T> textureGather<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr int component = 0)
{ return __gather<__Rgba<T>>(__With.Nothing, s, p, __component(component)); }
float4 textureGather<S : __IGatherShape, let A : int>(__Shadow<S, A> s, vector<float, S.dimensions + A> p, float reference)
{ return __gather<float4>(__With.Compare, s, p, reference); }
__Rgba<T> textureGatherOffset<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, int2 offset, constexpr int component = 0)
{ return __gather<__Rgba<T>>(__With.Offset, s, p, __component(component), offset); }
float4 textureGatherOffset<S : __IGatherShape, let A : int>(__Shadow<S, A> s, vector<float, S.dimensions + A> p, float reference, int2 offset)
{ return __gather<float4>(__With.Compare | __With.Offset, s, p, reference, offset); }
__Rgba<T> textureGatherOffsets<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr int2 offsets[4], constexpr int component = 0)
{ return __gather<__Rgba<T>>(__With.Offsets, s, p, __component(component), offsets); }
float4 textureGatherOffsets<S : __IGatherShape, let A : int>(__Shadow<S, A> s, vector<float, S.dimensions + A> p, float reference, constexpr int2 offsets[4])
{ return __gather<float4>(__With.Compare | __With.Offsets, s, p, reference, offsets); }

[__requires(GL_AMD_texture_gather_bias_lod)]
__Rgba<T> textureGather<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr int component, float bias)
{ return __gather<__Rgba<T>>(__With.Bias, s, p, __component(component), bias); }
[__requires(GL_AMD_texture_gather_bias_lod)]
__Rgba<T> textureGatherOffset<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, int2 offset, constexpr int component, float bias)
{ return __gather<__Rgba<T>>(__With.Bias | __With.Offset, s, p, __component(component), bias, offset); }
[__requires(GL_AMD_texture_gather_bias_lod)]
__Rgba<T> textureGatherOffsets<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr int2 offsets[4], constexpr int component, float bias)
{ return __gather<__Rgba<T>>(__With.Bias | __With.Offsets, s, p, __component(component), bias, offsets); }

[__requires(GL_AMD_texture_gather_bias_lod)]
__Rgba<T> textureGatherLodAMD<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, constexpr int component = 0)
{ return __gather<__Rgba<T>>(__With.Lod, s, p, __component(component), level); }
[__requires(GL_AMD_texture_gather_bias_lod)]
__Rgba<T> textureGatherLodOffsetAMD<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, int2 offset, constexpr int component = 0)
{ return __gather<__Rgba<T>>(__With.Lod | __With.Offset, s, p, __component(component), level, offset); }
[__requires(GL_AMD_texture_gather_bias_lod)]
__Rgba<T> textureGatherLodOffsetsAMD<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, constexpr int2 offsets[4], constexpr int component = 0)
{ return __gather<__Rgba<T>>(__With.Lod | __With.Offsets, s, p, __component(component), level, offsets); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGatherARB<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, out __Rgba<T> texel, constexpr int component = 0)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Nothing, s, p, __component(component)).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGatherARB<S : __IGatherShape, let A : int>(__Shadow<S, A> s, vector<float, S.dimensions + A> p, float reference, out float4 texel)
{ return __gather<__Sparse<float4>>(__With.Compare, s, p, reference).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGatherOffsetARB<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, int2 offset, out __Rgba<T> texel, constexpr int component = 0)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Offset, s, p, __component(component), offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGatherOffsetARB<S : __IGatherShape, let A : int>(__Shadow<S, A> s, vector<float, S.dimensions + A> p, float reference, int2 offset, out float4 texel)
{ return __gather<__Sparse<float4>>(__With.Compare | __With.Offset, s, p, reference, offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGatherOffsetsARB<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr int2 offsets[4], out __Rgba<T> texel, constexpr int component = 0)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Offsets, s, p, __component(component), offsets).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGatherOffsetsARB<S : __IGatherShape, let A : int>(__Shadow<S, A> s, vector<float, S.dimensions + A> p, float reference, constexpr int2 offsets[4], out float4 texel)
{ return __gather<__Sparse<float4>>(__With.Compare | __With.Offsets, s, p, reference, offsets).giveTexel(texel); }

[__requires(GL_AMD_texture_gather_bias_lod)]
int sparseTextureGatherARB<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, out __Rgba<T> texel, constexpr int component, float bias)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Bias, s, p, __component(component), bias).giveTexel(texel); }
[__requires(GL_AMD_texture_gather_bias_lod)]
int sparseTextureGatherOffsetARB<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, int2 offset, out __Rgba<T> texel, constexpr int component, float bias)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Bias | __With.Offset, s, p, __component(component), bias, offset).giveTexel(texel); }
[__requires(GL_AMD_texture_gather_bias_lod)]
int sparseTextureGatherOffsetsARB<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr int2 offsets[4], out __Rgba<T> texel, constexpr int component, float bias)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Bias | __With.Offsets, s, p, __component(component), bias, offsets).giveTexel(texel); }

[__requires(GL_AMD_texture_gather_bias_lod)]
int sparseTextureGatherLodAMD<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, out __Rgba<T> texel, constexpr int component = 0)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Lod, s, p, __component(component), level).giveTexel(texel); }
[__requires(GL_AMD_texture_gather_bias_lod)]
int sparseTextureGatherLodOffsetAMD<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, int2 offset, out __Rgba<T> texel, constexpr int component = 0)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Lod | __With.Offset, s, p, __component(component), level, offset).giveTexel(texel); }
[__requires(GL_AMD_texture_gather_bias_lod)]
int sparseTextureGatherLodOffsetsAMD<T : ITexelElement, S : __IGatherShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, constexpr int2 offsets[4], out __Rgba<T> texel, constexpr int component = 0)
{ return __gather<__Sparse<__Rgba<T>>>(__With.Lod | __With.Offsets, s, p, __component(component), level, offsets).giveTexel(texel); }

int __component(constexpr int component)
{
    static_assert(component >= 0 && component < 4, "the component to gather must be from 0 to 3");
    return component;
}
