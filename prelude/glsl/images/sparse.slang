// Sampling that reports whether memory backs the texels, or that stops at a lowest level of detail.

[__requires(GL_ARB_sparse_texture2)] bool sparseTexelsResidentARB(int code) { return CheckAccessFullyMapped(uint(code)); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Automatic, s, p).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2), __stages(fragment, compute, mesh, task)]
int sparseTextureARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, out __Rgba<T> texel, float bias)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Bias, s, p, bias).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Automatic, s, p, __reference(p)).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2), __stages(fragment, compute, mesh, task)]
int sparseTextureARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, out float texel, float bias)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Bias, s, p, __reference(p), bias).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureARB(samplerCubeArrayShadow s, float4 p, float reference, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Automatic, s, p, reference).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureLodARB<T : ITexelElement, S : __IMipShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Lod, s, p, level).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureLodARB<S : __IMipShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float level, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Lod, s, p, __reference(p), level).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureLodARB(samplerCubeArrayShadow s, float4 p, float reference, float level, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Lod, s, p, reference, level).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGradARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Grad, s, p, dx, dy).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGradARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Grad, s, p, __reference(p), dx, dy).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureOffsetARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Automatic | __With.Offset, s, p, offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2), __stages(fragment, compute, mesh, task)]
int sparseTextureOffsetARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, out __Rgba<T> texel, float bias)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Bias | __With.Offset, s, p, bias, offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureOffsetARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Automatic | __With.Offset, s, p, __reference(p), offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2), __stages(fragment, compute, mesh, task)]
int sparseTextureOffsetARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, out float texel, float bias)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Bias | __With.Offset, s, p, __reference(p), bias, offset).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureLodOffsetARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, constexpr vector<int, S.dimensions> offset, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Lod | __With.Offset, s, p, level, offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureLodOffsetARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float level, constexpr vector<int, S.dimensions> offset, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Lod | __With.Offset, s, p, __reference(p), level, offset).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGradOffsetARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Grad | __With.Offset, s, p, dx, dy, offset).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTextureGradOffsetARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Grad | __With.Offset, s, p, __reference(p), dx, dy, offset).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture_clamp)]
__Rgba<T> textureClampARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float lowest)
{ return __sample<__Rgba<T>>(__With.MinLod, s, p, lowest); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
__Rgba<T> textureClampARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float lowest, float bias)
{ return __sample<__Rgba<T>>(__With.Bias | __With.MinLod, s, p, bias, lowest); }
[__requires(GL_ARB_sparse_texture_clamp)]
float textureClampARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float lowest)
{ return __sample<float>(__With.Compare | __With.MinLod, s, p, __reference(p), lowest); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
float textureClampARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float lowest, float bias)
{ return __sample<float>(__With.Compare | __With.Bias | __With.MinLod, s, p, __reference(p), bias, lowest); }
[__requires(GL_ARB_sparse_texture_clamp)]
float textureClampARB(samplerCubeArrayShadow s, float4 p, float reference, float lowest)
{ return __sample<float>(__With.Compare | __With.MinLod, s, p, reference, lowest); }

[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureClampARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float lowest, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.MinLod, s, p, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
int sparseTextureClampARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float lowest, out __Rgba<T> texel, float bias)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Bias | __With.MinLod, s, p, bias, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureClampARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float lowest, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.MinLod, s, p, __reference(p), lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
int sparseTextureClampARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float lowest, out float texel, float bias)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Bias | __With.MinLod, s, p, __reference(p), bias, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureClampARB(samplerCubeArrayShadow s, float4 p, float reference, float lowest, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.MinLod, s, p, reference, lowest).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture_clamp)]
__Rgba<T> textureOffsetClampARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, float lowest)
{ return __sample<__Rgba<T>>(__With.Offset | __With.MinLod, s, p, offset, lowest); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
__Rgba<T> textureOffsetClampARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, float lowest, float bias)
{ return __sample<__Rgba<T>>(__With.Bias | __With.Offset | __With.MinLod, s, p, bias, offset, lowest); }
[__requires(GL_ARB_sparse_texture_clamp)]
float textureOffsetClampARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, float lowest)
{ return __sample<float>(__With.Compare | __With.Offset | __With.MinLod, s, p, __reference(p), offset, lowest); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
float textureOffsetClampARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, float lowest, float bias)
{ return __sample<float>(__With.Compare | __With.Bias | __With.Offset | __With.MinLod, s, p, __reference(p), bias, offset, lowest); }

[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureOffsetClampARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, float lowest, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Offset | __With.MinLod, s, p, offset, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
int sparseTextureOffsetClampARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, float lowest, out __Rgba<T> texel, float bias)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Bias | __With.Offset | __With.MinLod, s, p, bias, offset, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureOffsetClampARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, float lowest, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Offset | __With.MinLod, s, p, __reference(p), offset, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp), __stages(fragment, compute, mesh, task)]
int sparseTextureOffsetClampARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, float lowest, out float texel, float bias)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Bias | __With.Offset | __With.MinLod, s, p, __reference(p), bias, offset, lowest).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture_clamp)]
__Rgba<T> textureGradClampARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, float lowest)
{ return __sample<__Rgba<T>>(__With.Grad | __With.MinLod, s, p, dx, dy, lowest); }
[__requires(GL_ARB_sparse_texture_clamp)]
float textureGradClampARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, float lowest)
{ return __sample<float>(__With.Compare | __With.Grad | __With.MinLod, s, p, __reference(p), dx, dy, lowest); }

[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureGradClampARB<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, float lowest, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Grad | __With.MinLod, s, p, dx, dy, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureGradClampARB<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, float lowest, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Grad | __With.MinLod, s, p, __reference(p), dx, dy, lowest).giveTexel(texel); }

[__requires(GL_ARB_sparse_texture_clamp)]
__Rgba<T> textureGradOffsetClampARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset, float lowest)
{ return __sample<__Rgba<T>>(__With.Grad | __With.Offset | __With.MinLod, s, p, dx, dy, offset, lowest); }
[__requires(GL_ARB_sparse_texture_clamp)]
float textureGradOffsetClampARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset, float lowest)
{ return __sample<float>(__With.Compare | __With.Grad | __With.Offset | __With.MinLod, s, p, __reference(p), dx, dy, offset, lowest); }

[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureGradOffsetClampARB<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset, float lowest, out __Rgba<T> texel)
{ return __sample<__Sparse<__Rgba<T>>>(__With.Grad | __With.Offset | __With.MinLod, s, p, dx, dy, offset, lowest).giveTexel(texel); }
[__requires(GL_ARB_sparse_texture_clamp)]
int sparseTextureGradOffsetClampARB<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset, float lowest, out float texel)
{ return __sample<__Sparse<float>>(__With.Compare | __With.Grad | __With.Offset | __With.MinLod, s, p, __reference(p), dx, dy, offset, lowest).giveTexel(texel); }
