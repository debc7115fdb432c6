// GLSL's opaque types, as instances of the one texture struct.

typealias sampler = SamplerState;
typealias samplerShadow = SamplerComparisonState;

typealias __Sampler<T : ITexelElement, S : __ITextureShape, let A : int = 0, let M : int = 0> = _Texture<T, S, A, M, 0, 0, 0, 1, 0>;
typealias __Shadow<S : __ITextureShape, let A : int = 0> = _Texture<float, S, A, 0, 0, 0, 1, 1, 0>;
typealias __Samplerless<T : ITexelElement, S : __ITextureShape, let A : int = 0, let M : int = 0> = _Texture<T, S, A, M, 0, 0, 0, 0, 0>;
typealias __Image<T : ITexelElement, S : __ITextureShape, let A : int = 0, let M : int = 0> = _Texture<T, S, A, M, 0, 1, 0, 0, 0>;
typealias __Rgba<T : ITexelElement> = vector<__elementOf(T), 4>;

typealias sampler1D = __Sampler<float4, __Shape1D>;
typealias sampler2D = __Sampler<float4, __Shape2D>;
typealias sampler3D = __Sampler<float4, __Shape3D>;
typealias samplerCube = __Sampler<float4, __ShapeCube>;
typealias sampler2DRect = __Sampler<float4, __ShapeRect>;
typealias samplerBuffer = __Sampler<float4, __ShapeBuffer>;
typealias sampler1DArray = __Sampler<float4, __Shape1D, 1>;
typealias sampler2DArray = __Sampler<float4, __Shape2D, 1>;
typealias samplerCubeArray = __Sampler<float4, __ShapeCube, 1>;
typealias sampler2DMS = __Sampler<float4, __Shape2D, 0, 1>;
typealias sampler2DMSArray = __Sampler<float4, __Shape2D, 1, 1>;

typealias isampler1D = __Sampler<int4, __Shape1D>;
typealias isampler2D = __Sampler<int4, __Shape2D>;
typealias isampler3D = __Sampler<int4, __Shape3D>;
typealias isamplerCube = __Sampler<int4, __ShapeCube>;
typealias isampler2DRect = __Sampler<int4, __ShapeRect>;
typealias isamplerBuffer = __Sampler<int4, __ShapeBuffer>;
typealias isampler1DArray = __Sampler<int4, __Shape1D, 1>;
typealias isampler2DArray = __Sampler<int4, __Shape2D, 1>;
typealias isamplerCubeArray = __Sampler<int4, __ShapeCube, 1>;
typealias isampler2DMS = __Sampler<int4, __Shape2D, 0, 1>;
typealias isampler2DMSArray = __Sampler<int4, __Shape2D, 1, 1>;

typealias usampler1D = __Sampler<uint4, __Shape1D>;
typealias usampler2D = __Sampler<uint4, __Shape2D>;
typealias usampler3D = __Sampler<uint4, __Shape3D>;
typealias usamplerCube = __Sampler<uint4, __ShapeCube>;
typealias usampler2DRect = __Sampler<uint4, __ShapeRect>;
typealias usamplerBuffer = __Sampler<uint4, __ShapeBuffer>;
typealias usampler1DArray = __Sampler<uint4, __Shape1D, 1>;
typealias usampler2DArray = __Sampler<uint4, __Shape2D, 1>;
typealias usamplerCubeArray = __Sampler<uint4, __ShapeCube, 1>;
typealias usampler2DMS = __Sampler<uint4, __Shape2D, 0, 1>;
typealias usampler2DMSArray = __Sampler<uint4, __Shape2D, 1, 1>;

typealias texture1D = __Samplerless<float4, __Shape1D>;
typealias texture2D = __Samplerless<float4, __Shape2D>;
typealias texture3D = __Samplerless<float4, __Shape3D>;
typealias textureCube = __Samplerless<float4, __ShapeCube>;
typealias texture2DRect = __Samplerless<float4, __ShapeRect>;
typealias textureBuffer = __Samplerless<float4, __ShapeBuffer>;
typealias texture1DArray = __Samplerless<float4, __Shape1D, 1>;
typealias texture2DArray = __Samplerless<float4, __Shape2D, 1>;
typealias textureCubeArray = __Samplerless<float4, __ShapeCube, 1>;
typealias texture2DMS = __Samplerless<float4, __Shape2D, 0, 1>;
typealias texture2DMSArray = __Samplerless<float4, __Shape2D, 1, 1>;

typealias itexture1D = __Samplerless<int4, __Shape1D>;
typealias itexture2D = __Samplerless<int4, __Shape2D>;
typealias itexture3D = __Samplerless<int4, __Shape3D>;
typealias itextureCube = __Samplerless<int4, __ShapeCube>;
typealias itexture2DRect = __Samplerless<int4, __ShapeRect>;
typealias itextureBuffer = __Samplerless<int4, __ShapeBuffer>;
typealias itexture1DArray = __Samplerless<int4, __Shape1D, 1>;
typealias itexture2DArray = __Samplerless<int4, __Shape2D, 1>;
typealias itextureCubeArray = __Samplerless<int4, __ShapeCube, 1>;
typealias itexture2DMS = __Samplerless<int4, __Shape2D, 0, 1>;
typealias itexture2DMSArray = __Samplerless<int4, __Shape2D, 1, 1>;

typealias utexture1D = __Samplerless<uint4, __Shape1D>;
typealias utexture2D = __Samplerless<uint4, __Shape2D>;
typealias utexture3D = __Samplerless<uint4, __Shape3D>;
typealias utextureCube = __Samplerless<uint4, __ShapeCube>;
typealias utexture2DRect = __Samplerless<uint4, __ShapeRect>;
typealias utextureBuffer = __Samplerless<uint4, __ShapeBuffer>;
typealias utexture1DArray = __Samplerless<uint4, __Shape1D, 1>;
typealias utexture2DArray = __Samplerless<uint4, __Shape2D, 1>;
typealias utextureCubeArray = __Samplerless<uint4, __ShapeCube, 1>;
typealias utexture2DMS = __Samplerless<uint4, __Shape2D, 0, 1>;
typealias utexture2DMSArray = __Samplerless<uint4, __Shape2D, 1, 1>;

typealias image1D = __Image<float4, __Shape1D>;
typealias image2D = __Image<float4, __Shape2D>;
typealias image3D = __Image<float4, __Shape3D>;
typealias imageCube = __Image<float4, __ShapeCube>;
typealias image2DRect = __Image<float4, __ShapeRect>;
typealias imageBuffer = __Image<float4, __ShapeBuffer>;
typealias image1DArray = __Image<float4, __Shape1D, 1>;
typealias image2DArray = __Image<float4, __Shape2D, 1>;
typealias imageCubeArray = __Image<float4, __ShapeCube, 1>;
typealias image2DMS = __Image<float4, __Shape2D, 0, 1>;
typealias image2DMSArray = __Image<float4, __Shape2D, 1, 1>;

typealias iimage1D = __Image<int4, __Shape1D>;
typealias iimage2D = __Image<int4, __Shape2D>;
typealias iimage3D = __Image<int4, __Shape3D>;
typealias iimageCube = __Image<int4, __ShapeCube>;
typealias iimage2DRect = __Image<int4, __ShapeRect>;
typealias iimageBuffer = __Image<int4, __ShapeBuffer>;
typealias iimage1DArray = __Image<int4, __Shape1D, 1>;
typealias iimage2DArray = __Image<int4, __Shape2D, 1>;
typealias iimageCubeArray = __Image<int4, __ShapeCube, 1>;
typealias iimage2DMS = __Image<int4, __Shape2D, 0, 1>;
typealias iimage2DMSArray = __Image<int4, __Shape2D, 1, 1>;

typealias uimage1D = __Image<uint4, __Shape1D>;
typealias uimage2D = __Image<uint4, __Shape2D>;
typealias uimage3D = __Image<uint4, __Shape3D>;
typealias uimageCube = __Image<uint4, __ShapeCube>;
typealias uimage2DRect = __Image<uint4, __ShapeRect>;
typealias uimageBuffer = __Image<uint4, __ShapeBuffer>;
typealias uimage1DArray = __Image<uint4, __Shape1D, 1>;
typealias uimage2DArray = __Image<uint4, __Shape2D, 1>;
typealias uimageCubeArray = __Image<uint4, __ShapeCube, 1>;
typealias uimage2DMS = __Image<uint4, __Shape2D, 0, 1>;
typealias uimage2DMSArray = __Image<uint4, __Shape2D, 1, 1>;

[__requires(GL_EXT_shader_image_int64)] typealias i64image1D = __Image<int64_t4, __Shape1D>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image2D = __Image<int64_t4, __Shape2D>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image3D = __Image<int64_t4, __Shape3D>;
[__requires(GL_EXT_shader_image_int64)] typealias i64imageCube = __Image<int64_t4, __ShapeCube>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image2DRect = __Image<int64_t4, __ShapeRect>;
[__requires(GL_EXT_shader_image_int64)] typealias i64imageBuffer = __Image<int64_t4, __ShapeBuffer>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image1DArray = __Image<int64_t4, __Shape1D, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image2DArray = __Image<int64_t4, __Shape2D, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias i64imageCubeArray = __Image<int64_t4, __ShapeCube, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image2DMS = __Image<int64_t4, __Shape2D, 0, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias i64image2DMSArray = __Image<int64_t4, __Shape2D, 1, 1>;

[__requires(GL_EXT_shader_image_int64)] typealias u64image1D = __Image<uint64_t4, __Shape1D>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image2D = __Image<uint64_t4, __Shape2D>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image3D = __Image<uint64_t4, __Shape3D>;
[__requires(GL_EXT_shader_image_int64)] typealias u64imageCube = __Image<uint64_t4, __ShapeCube>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image2DRect = __Image<uint64_t4, __ShapeRect>;
[__requires(GL_EXT_shader_image_int64)] typealias u64imageBuffer = __Image<uint64_t4, __ShapeBuffer>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image1DArray = __Image<uint64_t4, __Shape1D, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image2DArray = __Image<uint64_t4, __Shape2D, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias u64imageCubeArray = __Image<uint64_t4, __ShapeCube, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image2DMS = __Image<uint64_t4, __Shape2D, 0, 1>;
[__requires(GL_EXT_shader_image_int64)] typealias u64image2DMSArray = __Image<uint64_t4, __Shape2D, 1, 1>;

typealias sampler1DShadow = __Shadow<__Shape1D>;
typealias sampler2DShadow = __Shadow<__Shape2D>;
typealias samplerCubeShadow = __Shadow<__ShapeCube>;
typealias sampler2DRectShadow = __Shadow<__ShapeRect>;
typealias sampler1DArrayShadow = __Shadow<__Shape1D, 1>;
typealias sampler2DArrayShadow = __Shadow<__Shape2D, 1>;
typealias samplerCubeArrayShadow = __Shadow<__ShapeCube, 1>;

typealias subpassInput = SubpassInput<float4>;
typealias subpassInputMS = SubpassInputMS<float4>;
typealias isubpassInput = SubpassInput<int4>;
typealias isubpassInputMS = SubpassInputMS<int4>;
typealias usubpassInput = SubpassInput<uint4>;
typealias usubpassInputMS = SubpassInputMS<uint4>;
