// Sampling. Each function has a form for colours and one for shadows, and those that compute their own level of detail
// may end in a bias.

/// A location followed by the reference of a comparison, which is never the second component.
typealias __Compared<S : __ITextureShape, let A : int> = vector<float, (S.dimensions + A < 2 ? 3 : S.dimensions + A + 1)>;
float __reference<let N : int>(vector<float, N> p) { return p[N - 1]; }

vector<float, N> __projected<S : __ITextureShape, let N : int>(vector<float, N> p)
{
    static_assert(N == S.dimensions + 1 || N == 4, "a projected coordinate has four components, or one more than the texture");
    return p;
}

__Rgba<T> texture<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p)
{ return __sample<__Rgba<T>>(__With.Automatic, s, p); }
[__stages(fragment, compute, mesh, task)]
__Rgba<T> texture<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float bias)
{ return __sample<__Rgba<T>>(__With.Bias, s, p, bias); }
float texture<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p)
{ return __sample<float>(__With.Compare | __With.Automatic, s, p, __reference(p)); }
[__stages(fragment, compute, mesh, task)]
float texture<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float bias)
{ return __sample<float>(__With.Compare | __With.Bias, s, p, __reference(p), bias); }
float texture(samplerCubeArrayShadow s, float4 p, float reference)
{ return __sample<float>(__With.Compare | __With.Automatic, s, p, reference); }
[__requires(GL_EXT_texture_shadow_lod), __stages(fragment, compute, mesh, task)]
float texture(samplerCubeArrayShadow s, float4 p, float reference, float bias)
{ return __sample<float>(__With.Compare | __With.Bias, s, p, reference, bias); }

__Rgba<T> textureProj<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p)
{ return __sample<__Rgba<T>>(__With.Project | __With.Automatic, s, __projected<S>(p)); }
[__stages(fragment, compute, mesh, task)]
__Rgba<T> textureProj<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, float bias)
{ return __sample<__Rgba<T>>(__With.Project | __With.Bias, s, __projected<S>(p), bias); }
float textureProj<S : __IFlatShape>(__Shadow<S> s, float4 p)
{ return __sample<float>(__With.Project | __With.Compare | __With.Automatic, s, p, p.z); }
[__stages(fragment, compute, mesh, task)]
float textureProj<S : __IFlatShape>(__Shadow<S> s, float4 p, float bias)
{ return __sample<float>(__With.Project | __With.Compare | __With.Bias, s, p, p.z, bias); }

__Rgba<T> textureLod<T : ITexelElement, S : __IMipShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level)
{ return __sample<__Rgba<T>>(__With.Lod, s, p, level); }
float textureLod<S : __IMipShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float level)
{ return __sample<float>(__With.Compare | __With.Lod, s, p, __reference(p), level); }
[__requires(GL_EXT_texture_shadow_lod)]
float textureLod(samplerCubeArrayShadow s, float4 p, float reference, float level)
{ return __sample<float>(__With.Compare | __With.Lod, s, p, reference, level); }

__Rgba<T> textureProjLod<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, float level)
{ return __sample<__Rgba<T>>(__With.Project | __With.Lod, s, __projected<S>(p), level); }
float textureProjLod<S : __IFlatShape>(__Shadow<S> s, float4 p, float level)
{ return __sample<float>(__With.Project | __With.Compare | __With.Lod, s, p, p.z, level); }

__Rgba<T> textureGrad<T : ITexelElement, S : __ISampledShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy)
{ return __sample<__Rgba<T>>(__With.Grad, s, p, dx, dy); }
float textureGrad<S : __ISampledShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy)
{ return __sample<float>(__With.Compare | __With.Grad, s, p, __reference(p), dx, dy); }

__Rgba<T> textureProjGrad<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy)
{ return __sample<__Rgba<T>>(__With.Project | __With.Grad, s, __projected<S>(p), dx, dy); }
float textureProjGrad<S : __IFlatShape>(__Shadow<S> s, float4 p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy)
{ return __sample<float>(__With.Project | __With.Compare | __With.Grad, s, p, p.z, dx, dy); }

__Rgba<T> textureOffset<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset)
{ return __sample<__Rgba<T>>(__With.Automatic | __With.Offset, s, p, offset); }
[__stages(fragment, compute, mesh, task)]
__Rgba<T> textureOffset<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, constexpr vector<int, S.dimensions> offset, float bias)
{ return __sample<__Rgba<T>>(__With.Bias | __With.Offset, s, p, bias, offset); }
float textureOffset<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset)
{ return __sample<float>(__With.Compare | __With.Automatic | __With.Offset, s, p, __reference(p), offset); }
[__stages(fragment, compute, mesh, task)]
float textureOffset<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, constexpr vector<int, S.dimensions> offset, float bias)
{ return __sample<float>(__With.Compare | __With.Bias | __With.Offset, s, p, __reference(p), bias, offset); }

__Rgba<T> textureProjOffset<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, constexpr vector<int, S.dimensions> offset)
{ return __sample<__Rgba<T>>(__With.Project | __With.Automatic | __With.Offset, s, __projected<S>(p), offset); }
[__stages(fragment, compute, mesh, task)]
__Rgba<T> textureProjOffset<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, constexpr vector<int, S.dimensions> offset, float bias)
{ return __sample<__Rgba<T>>(__With.Project | __With.Bias | __With.Offset, s, __projected<S>(p), bias, offset); }
float textureProjOffset<S : __IFlatShape>(__Shadow<S> s, float4 p, constexpr vector<int, S.dimensions> offset)
{ return __sample<float>(__With.Project | __With.Compare | __With.Automatic | __With.Offset, s, p, p.z, offset); }
[__stages(fragment, compute, mesh, task)]
float textureProjOffset<S : __IFlatShape>(__Shadow<S> s, float4 p, constexpr vector<int, S.dimensions> offset, float bias)
{ return __sample<float>(__With.Project | __With.Compare | __With.Bias | __With.Offset, s, p, p.z, bias, offset); }

__Rgba<T> textureLodOffset<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, float level, constexpr vector<int, S.dimensions> offset)
{ return __sample<__Rgba<T>>(__With.Lod | __With.Offset, s, p, level, offset); }
float textureLodOffset<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, float level, constexpr vector<int, S.dimensions> offset)
{ return __sample<float>(__With.Compare | __With.Lod | __With.Offset, s, p, __reference(p), level, offset); }

__Rgba<T> textureProjLodOffset<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, float level, constexpr vector<int, S.dimensions> offset)
{ return __sample<__Rgba<T>>(__With.Project | __With.Lod | __With.Offset, s, __projected<S>(p), level, offset); }
float textureProjLodOffset<S : __IFlatShape>(__Shadow<S> s, float4 p, float level, constexpr vector<int, S.dimensions> offset)
{ return __sample<float>(__With.Project | __With.Compare | __With.Lod | __With.Offset, s, p, p.z, level, offset); }

__Rgba<T> textureGradOffset<T : ITexelElement, S : __IFlatShape, let A : int>(__Sampler<T, S, A> s, vector<float, S.dimensions + A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset)
{ return __sample<__Rgba<T>>(__With.Grad | __With.Offset, s, p, dx, dy, offset); }
float textureGradOffset<S : __IFlatShape, let A : int>(__Shadow<S, A> s, __Compared<S, A> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset)
{ return __sample<float>(__With.Compare | __With.Grad | __With.Offset, s, p, __reference(p), dx, dy, offset); }

__Rgba<T> textureProjGradOffset<T : ITexelElement, S : __IFlatShape, let N : int>(__Sampler<T, S> s, vector<float, N> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset)
{ return __sample<__Rgba<T>>(__With.Project | __With.Grad | __With.Offset, s, __projected<S>(p), dx, dy, offset); }
float textureProjGradOffset<S : __IFlatShape>(__Shadow<S> s, float4 p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, constexpr vector<int, S.dimensions> offset)
{ return __sample<float>(__With.Project | __With.Compare | __With.Grad | __With.Offset, s, p, p.z, dx, dy, offset); }
