// Fetching single texels, and asking about textures. Without a sampler, each needs an extension.

__Rgba<T> texelFetch<T : ITexelElement, S : __IMipShape, let A : int>(__Sampler<T, S, A> s, vector<int, S.planeDimensions + A> p, int level) where S : __IFlatShape
{ return __fetch<__Rgba<T>>(__With.Lod, s, p, level); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTexelFetchARB<T : ITexelElement, S : __IMipShape, let A : int>(__Sampler<T, S, A> s, vector<int, S.planeDimensions + A> p, int level, out __Rgba<T> texel) where S : __IFlatShape
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Lod, s, p, level).giveTexel(texel); }
__Rgba<T> texelFetchOffset<T : ITexelElement, S : __IMipShape, let A : int>(__Sampler<T, S, A> s, vector<int, S.planeDimensions + A> p, int level, constexpr vector<int, S.dimensions> offset) where S : __IFlatShape
{ return __fetch<__Rgba<T>>(__With.Lod | __With.Offset, s, p, level, offset); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTexelFetchOffsetARB<T : ITexelElement, S : __IMipShape, let A : int>(__Sampler<T, S, A> s, vector<int, S.planeDimensions + A> p, int level, constexpr vector<int, S.dimensions> offset, out __Rgba<T> texel) where S : __IFlatShape
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Lod | __With.Offset, s, p, level, offset).giveTexel(texel); }
__Rgba<T> texelFetch<T : ITexelElement>(__Sampler<T, __ShapeRect> s, int2 p)
{ return __fetch<__Rgba<T>>(__With.Nothing, s, p); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTexelFetchARB<T : ITexelElement>(__Sampler<T, __ShapeRect> s, int2 p, out __Rgba<T> texel)
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Nothing, s, p).giveTexel(texel); }
__Rgba<T> texelFetchOffset<T : ITexelElement>(__Sampler<T, __ShapeRect> s, int2 p, constexpr int2 offset)
{ return __fetch<__Rgba<T>>(__With.Offset, s, p, offset); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTexelFetchOffsetARB<T : ITexelElement>(__Sampler<T, __ShapeRect> s, int2 p, constexpr int2 offset, out __Rgba<T> texel)
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Offset, s, p, offset).giveTexel(texel); }
__Rgba<T> texelFetch<T : ITexelElement, let A : int>(__Sampler<T, __Shape2D, A, 1> s, vector<int, 2 + A> p, int sample)
{ return __fetch<__Rgba<T>>(__With.Sample, s, p, sample); }
[__requires(GL_ARB_sparse_texture2)]
int sparseTexelFetchARB<T : ITexelElement, let A : int>(__Sampler<T, __Shape2D, A, 1> s, vector<int, 2 + A> p, int sample, out __Rgba<T> texel)
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Sample, s, p, sample).giveTexel(texel); }
__Rgba<T> texelFetch<T : ITexelElement>(__Sampler<T, __ShapeBuffer> s, int p)
{ return __fetch<__Rgba<T>>(__With.Nothing, s, p); }

vector<int, S.planeDimensions + A> textureSize<T : ITexelElement, S : __IMipShape, let A : int, let D : int>(__Combined<T, S, A, D> s, int level)
{ return vector<int, S.planeDimensions + A>(s.__size(level)); }
int2 textureSize<T : ITexelElement, let D : int>(__Combined<T, __ShapeRect, 0, D> s) { return int2(s.__size()); }
int textureSize<T : ITexelElement>(__Sampler<T, __ShapeBuffer> s) { return int(s.__size()); }
vector<int, 2 + A> textureSize<T : ITexelElement, let A : int>(__Sampler<T, __Shape2D, A, 1> s) { return vector<int, 2 + A>(s.__size()); }
int textureQueryLevels<T : ITexelElement, S : __IMipShape, let A : int, let D : int>(__Combined<T, S, A, D> s) { return int(s.__levelCount()); }
int textureSamples<T : ITexelElement, let A : int>(__Sampler<T, __Shape2D, A, 1> s) { return int(s.__sampleCount()); }

[__requires(GL_EXT_samplerless_texture_functions)]
__Rgba<T> texelFetch<T : ITexelElement, S : __IMipShape, let A : int>(__Samplerless<T, S, A> s, vector<int, S.planeDimensions + A> p, int level) where S : __IFlatShape
{ return __fetch<__Rgba<T>>(__With.Lod, s, p, level); }
[__requires(GL_EXT_samplerless_texture_functions)]
__Rgba<T> texelFetchOffset<T : ITexelElement, S : __IMipShape, let A : int>(__Samplerless<T, S, A> s, vector<int, S.planeDimensions + A> p, int level, constexpr vector<int, S.dimensions> offset) where S : __IFlatShape
{ return __fetch<__Rgba<T>>(__With.Lod | __With.Offset, s, p, level, offset); }
[__requires(GL_EXT_samplerless_texture_functions)]
__Rgba<T> texelFetch<T : ITexelElement>(__Samplerless<T, __ShapeRect> s, int2 p)
{ return __fetch<__Rgba<T>>(__With.Nothing, s, p); }
[__requires(GL_EXT_samplerless_texture_functions)]
__Rgba<T> texelFetchOffset<T : ITexelElement>(__Samplerless<T, __ShapeRect> s, int2 p, constexpr int2 offset)
{ return __fetch<__Rgba<T>>(__With.Offset, s, p, offset); }
[__requires(GL_EXT_samplerless_texture_functions)]
__Rgba<T> texelFetch<T : ITexelElement, let A : int>(__Samplerless<T, __Shape2D, A, 1> s, vector<int, 2 + A> p, int sample)
{ return __fetch<__Rgba<T>>(__With.Sample, s, p, sample); }
__Rgba<T> texelFetch<T : ITexelElement>(__Samplerless<T, __ShapeBuffer> s, int p)
{ return __fetch<__Rgba<T>>(__With.Nothing, s, p); }

[__requires(GL_EXT_samplerless_texture_functions)]
vector<int, S.planeDimensions + A> textureSize<T : ITexelElement, S : __IMipShape, let A : int, let D : int>(__Separate<T, S, A, D> s, int level)
{ return vector<int, S.planeDimensions + A>(s.__size(level)); }
[__requires(GL_EXT_samplerless_texture_functions)]
int2 textureSize<T : ITexelElement, let D : int>(__Separate<T, __ShapeRect, 0, D> s) { return int2(s.__size()); }
int textureSize<T : ITexelElement>(__Samplerless<T, __ShapeBuffer> s) { return int(s.__size()); }
[__requires(GL_EXT_samplerless_texture_functions)]
vector<int, 2 + A> textureSize<T : ITexelElement, let A : int>(__Samplerless<T, __Shape2D, A, 1> s) { return vector<int, 2 + A>(s.__size()); }
[__requires(GL_EXT_samplerless_texture_functions)]
int textureQueryLevels<T : ITexelElement, S : __IMipShape, let A : int, let D : int>(__Separate<T, S, A, D> s) { return int(s.__levelCount()); }
[__requires(GL_EXT_samplerless_texture_functions)]
int textureSamples<T : ITexelElement, let A : int>(__Samplerless<T, __Shape2D, A, 1> s) { return int(s.__sampleCount()); }

[__stages(fragment, compute, mesh, task)]
float2 textureQueryLod<T : ITexelElement, S : __IMipShape, let A : int, let D : int>(__Combined<T, S, A, D> s, vector<float, S.dimensions> p) { return __queryLevel(s, p); }
[__requires(GL_ARB_texture_query_lod), __stages(fragment, compute, mesh, task)]
float2 textureQueryLOD<T : ITexelElement, S : __IMipShape, let A : int, let D : int>(__Combined<T, S, A, D> s, vector<float, S.dimensions> p) { return __queryLevel(s, p); }

[__stages(fragment)] __Rgba<T> subpassLoad<T : ITexelElement>(SubpassInput<T> input) { return __fetch<__Rgba<T>>(__With.Nothing, input, int2(0)); }
[__stages(fragment)] __Rgba<T> subpassLoad<T : ITexelElement>(SubpassInputMS<T> input, int sample) { return __fetch<__Rgba<T>>(__With.Sample, input, int2(0), sample); }
