// The texture and image functions of NVIDIA's and AMD's extensions.

struct __GlslFootprint<let N : int>
{
    vector<uint, N> anchor;
    vector<uint, N> offset;
    uint2 mask;
    uint lod;
    uint granularity;
}

[__requires(GL_NV_shader_texture_footprint)] typealias gl_TextureFootprint2DNV = __GlslFootprint<2>;
[__requires(GL_NV_shader_texture_footprint)] typealias gl_TextureFootprint3DNV = __GlslFootprint<3>;

bool __giveFootprint<let N : int>(__Footprint<N> found, out __GlslFootprint<N> footprint)
{
    footprint = { found.anchor, found.offset, found.mask, found.lod, found.granularity };
    return found.isSingleLevel;
}

[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint)
{ return __giveFootprint(__footprint(__With.Nothing, s, p, uint(granularity), isCoarse), footprint); }
[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint, float bias)
{ return __giveFootprint(__footprint(__With.Bias, s, p, uint(granularity), isCoarse, bias), footprint); }
[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintClampNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, float lowest, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint)
{ return __giveFootprint(__footprint(__With.MinLod, s, p, uint(granularity), isCoarse, lowest), footprint); }
[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintClampNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, float lowest, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint, float bias)
{ return __giveFootprint(__footprint(__With.Bias | __With.MinLod, s, p, uint(granularity), isCoarse, bias, lowest), footprint); }
[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintLodNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, float level, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint)
{ return __giveFootprint(__footprint(__With.Lod, s, p, uint(granularity), isCoarse, level), footprint); }
[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintGradNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint)
{ return __giveFootprint(__footprint(__With.Grad, s, p, uint(granularity), isCoarse, dx, dy), footprint); }
[__requires(GL_NV_shader_texture_footprint)]
bool textureFootprintGradClampNV<S : __IFlatShape>(__Sampler<float4, S> s, vector<float, S.dimensions> p, vector<float, S.dimensions> dx, vector<float, S.dimensions> dy, float lowest, int granularity, bool isCoarse, out __GlslFootprint<S.dimensions> footprint)
{ return __giveFootprint(__footprint(__With.Grad | __With.MinLod, s, p, uint(granularity), isCoarse, dx, dy, lowest), footprint); }

[__requires(GL_AMD_shader_image_load_store_lod)]
__Rgba<T> imageLoadLodAMD<T : ITexelElement, S : __IMipShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, int level)
{ return __fetch<__Rgba<T>>(__With.Lod, image, p, level); }
[__requires(GL_AMD_shader_image_load_store_lod)]
void imageStoreLodAMD<T : ITexelElement, S : __IMipShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, int level, __Rgba<T> texel)
{ __write(__With.Lod, image, p, texel, level); }
[__requires(GL_AMD_shader_image_load_store_lod)]
int sparseImageLoadLodAMD<T : ITexelElement, S : __IMipShape, let A : int>(__Image<T, S, A> image, __Index<int, S, A> p, int level, out __Rgba<T> texel)
{ return __fetch<__Sparse<__Rgba<T>>>(__With.Lod, image, p, level).giveTexel(texel); }

[__requires(GL_AMD_shader_fragment_mask)]
uint fragmentMaskFetchAMD<T : ITexelElement, let A : int>(__Sampler<T, __Shape2D, A, 1> s, vector<int, 2 + A> p)
{ return spirv_asm { result : $$uint = OpFragmentMaskFetchAMD __image(s) $p }; }
[__requires(GL_AMD_shader_fragment_mask)]
__Rgba<T> fragmentFetchAMD<T : ITexelElement, let A : int>(__Sampler<T, __Shape2D, A, 1> s, vector<int, 2 + A> p, uint fragment)
{ return spirv_asm { result : $$__Rgba<T> = OpFragmentFetchAMD __image(s) $p $fragment }; }
[__requires(GL_AMD_shader_fragment_mask)]
uint fragmentMaskFetchAMD<T : ITexelElement>(SubpassInputMS<T> s)
{ return spirv_asm { result : $$uint = OpFragmentMaskFetchAMD __image(s) $(int2(0)) }; }
[__requires(GL_AMD_shader_fragment_mask)]
__Rgba<T> fragmentFetchAMD<T : ITexelElement>(SubpassInputMS<T> s, uint fragment)
{ return spirv_asm { result : $$__Rgba<T> = OpFragmentFetchAMD __image(s) $(int2(0)) $fragment }; }
