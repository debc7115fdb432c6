// Textures, images, typed buffers, combined samplers and subpass inputs. All are one struct, whose arguments
// source/sema/textures.cpp reads, and whose methods lie in extensions so that a shader pays only for those it calls.

[__builtin_types(Signed, Unsigned, Float, Scalar, Vector)] interface ITexelElement {}

extension<T : ITexelElement> T
{
    typealias Element = __elementOf(T);
    static const int elementCount = sizeof(T) / sizeof(__elementOf(T));
}

interface __ITextureShape
{
    /// Of a location, apart from any layer.
    static const int dimensions;
    /// Of a size or an offset.
    static const int planeDimensions;
}

interface __ISampledShape : __ITextureShape {}
interface __IMipShape : __ISampledShape {}
/// Sampled with offsets and projections.
interface __IFlatShape : __ISampledShape {}
interface __IGatherShape : __ISampledShape {}

struct __Shape1D : __IMipShape, __IFlatShape { static const int dimensions = 1, planeDimensions = 1; }
struct __Shape2D : __IMipShape, __IFlatShape, __IGatherShape { static const int dimensions = 2, planeDimensions = 2; }
struct __Shape3D : __IMipShape, __IFlatShape { static const int dimensions = 3, planeDimensions = 3; }
struct __ShapeCube : __IMipShape, __IGatherShape { static const int dimensions = 3, planeDimensions = 2; }
struct __ShapeRect : __IFlatShape, __IGatherShape { static const int dimensions = 2, planeDimensions = 2; }
struct __ShapeBuffer : __ITextureShape { static const int dimensions = 1, planeDimensions = 1; }
struct __ShapeSubpass : __ITextureShape { static const int dimensions = 2, planeDimensions = 2; }

/// `access` is 0 to read, 1 to read and write, 2 to write, and 3 for rasterizer order.
[__texture, __descriptor]
struct _Texture<T : ITexelElement, Shape : __ITextureShape, let isArray : int, let isMS : int, let sampleCount : int,
    let access : int, let isShadow : int, let isCombined : int, let format : int>
{
    typealias __Location = vector<float, Shape.dimensions + isArray>;
    typealias __Direction = vector<float, Shape.dimensions>;
    typealias __Offset = vector<int, Shape.planeDimensions>;
    typealias __Size = vector<uint, Shape.planeDimensions + isArray>;
    typealias __Four = vector<__elementOf(T), 4>;

    /// GLSL's way to put a texture and a sampler together.
    __init<U : ITexelElement, let D : int, S : __ISampler>(_Texture<U, Shape, isArray, isMS, 0, 0, D, 0, 0> texture, S sampler)
        where This == _Texture<T, Shape, isArray, isMS, 0, 0, isShadow, 1, 0> where __elementOf(U) == __elementOf(T)
    {
        this = __withSampler<This>(texture, sampler);
    }

    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource resource) { this = resource.as<This>(); }
}

/// The components of a texel's index. The faces and layers of a cube share the third.
typealias __Index<I, S : __ITextureShape, let A : int> = vector<I, S.dimensions + A * (1 + S.planeDimensions - S.dimensions)>;

typealias __Separate<T : ITexelElement, S : __ITextureShape, let A : int, let D : int> = _Texture<T, S, A, 0, 0, 0, D, 0, 0>;
typealias __Combined<T : ITexelElement, S : __ITextureShape, let A : int, let D : int> = _Texture<T, S, A, 0, 0, 0, D, 1, 0>;

interface __ISampler {}

[__spirv_type(OpTypeSampler), __descriptor]
struct SamplerState : __ISampler
{
    [__implicit_conversion] __init(UntypedSamplerHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource<__DynamicResourceKind.Sampler> resource) { this = resource.as<This>(); }
}

[__spirv_type(OpTypeSampler), __descriptor]
struct SamplerComparisonState : __ISampler
{
    [__implicit_conversion] __init(UntypedSamplerHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource<__DynamicResourceKind.Sampler> resource) { this = resource.as<This>(); }
}

typealias Texture1D<T : ITexelElement = float4> = _Texture<T, __Shape1D, 0, 0, 0, 0, 0, 0, 0>;
typealias Texture1DArray<T : ITexelElement = float4> = _Texture<T, __Shape1D, 1, 0, 0, 0, 0, 0, 0>;
typealias Texture2D<T : ITexelElement = float4> = _Texture<T, __Shape2D, 0, 0, 0, 0, 0, 0, 0>;
typealias Texture2DArray<T : ITexelElement = float4> = _Texture<T, __Shape2D, 1, 0, 0, 0, 0, 0, 0>;
typealias Texture2DMS<T : ITexelElement = float4, let sampleCount : int = 0> = _Texture<T, __Shape2D, 0, 1, sampleCount, 0, 0, 0, 0>;
typealias Texture2DMSArray<T : ITexelElement = float4, let sampleCount : int = 0> = _Texture<T, __Shape2D, 1, 1, sampleCount, 0, 0, 0, 0>;
typealias Texture3D<T : ITexelElement = float4> = _Texture<T, __Shape3D, 0, 0, 0, 0, 0, 0, 0>;
typealias TextureCube<T : ITexelElement = float4> = _Texture<T, __ShapeCube, 0, 0, 0, 0, 0, 0, 0>;
typealias TextureCubeArray<T : ITexelElement = float4> = _Texture<T, __ShapeCube, 1, 0, 0, 0, 0, 0, 0>;

typealias RWTexture1D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape1D, 0, 0, 0, 1, 0, 0, format>;
typealias RWTexture1DArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape1D, 1, 0, 0, 1, 0, 0, format>;
typealias RWTexture2D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 0, 0, 0, 1, 0, 0, format>;
typealias RWTexture2DArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 1, 0, 0, 1, 0, 0, format>;
typealias RWTexture2DMS<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 0, 1, sampleCount, 1, 0, 0, format>;
typealias RWTexture2DMSArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 1, 1, sampleCount, 1, 0, 0, format>;
typealias RWTexture3D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape3D, 0, 0, 0, 1, 0, 0, format>;
typealias RWTextureCube<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __ShapeCube, 0, 0, 0, 1, 0, 0, format>;
typealias RWTextureCubeArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __ShapeCube, 1, 0, 0, 1, 0, 0, format>;

typealias WTexture1D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape1D, 0, 0, 0, 2, 0, 0, format>;
typealias WTexture1DArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape1D, 1, 0, 0, 2, 0, 0, format>;
typealias WTexture2D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 0, 0, 0, 2, 0, 0, format>;
typealias WTexture2DArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 1, 0, 0, 2, 0, 0, format>;
typealias WTexture2DMS<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 0, 1, sampleCount, 2, 0, 0, format>;
typealias WTexture2DMSArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 1, 1, sampleCount, 2, 0, 0, format>;
typealias WTexture3D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape3D, 0, 0, 0, 2, 0, 0, format>;

typealias RasterizerOrderedTexture1D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape1D, 0, 0, 0, 3, 0, 0, format>;
typealias RasterizerOrderedTexture1DArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape1D, 1, 0, 0, 3, 0, 0, format>;
typealias RasterizerOrderedTexture2D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 0, 0, 0, 3, 0, 0, format>;
typealias RasterizerOrderedTexture2DArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 1, 0, 0, 3, 0, 0, format>;
typealias RasterizerOrderedTexture2DMS<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 0, 1, sampleCount, 3, 0, 0, format>;
typealias RasterizerOrderedTexture2DMSArray<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape2D, 1, 1, sampleCount, 3, 0, 0, format>;
typealias RasterizerOrderedTexture3D<T : ITexelElement = float4, let sampleCount : int = 0, let format : int = 0> = _Texture<T, __Shape3D, 0, 0, 0, 3, 0, 0, format>;

typealias Sampler1D<T : ITexelElement = float4> = _Texture<T, __Shape1D, 0, 0, 0, 0, 0, 1, 0>;
typealias Sampler1DArray<T : ITexelElement = float4> = _Texture<T, __Shape1D, 1, 0, 0, 0, 0, 1, 0>;
typealias Sampler2D<T : ITexelElement = float4> = _Texture<T, __Shape2D, 0, 0, 0, 0, 0, 1, 0>;
typealias Sampler2DArray<T : ITexelElement = float4> = _Texture<T, __Shape2D, 1, 0, 0, 0, 0, 1, 0>;
typealias Sampler2DMS<T : ITexelElement = float4, let sampleCount : int = 0> = _Texture<T, __Shape2D, 0, 1, sampleCount, 0, 0, 1, 0>;
typealias Sampler2DMSArray<T : ITexelElement = float4, let sampleCount : int = 0> = _Texture<T, __Shape2D, 1, 1, sampleCount, 0, 0, 1, 0>;
typealias Sampler3D<T : ITexelElement = float4> = _Texture<T, __Shape3D, 0, 0, 0, 0, 0, 1, 0>;
typealias SamplerCube<T : ITexelElement = float4> = _Texture<T, __ShapeCube, 0, 0, 0, 0, 0, 1, 0>;
typealias SamplerCubeArray<T : ITexelElement = float4> = _Texture<T, __ShapeCube, 1, 0, 0, 0, 0, 1, 0>;
typealias Sampler2DRect<T : ITexelElement = float4> = _Texture<T, __ShapeRect, 0, 0, 0, 0, 0, 1, 0>;

typealias DepthTexture1D = _Texture<float, __Shape1D, 0, 0, 0, 0, 1, 0, 0>;
typealias DepthTexture1DArray = _Texture<float, __Shape1D, 1, 0, 0, 0, 1, 0, 0>;
typealias DepthTexture2D = _Texture<float, __Shape2D, 0, 0, 0, 0, 1, 0, 0>;
typealias DepthTexture2DArray = _Texture<float, __Shape2D, 1, 0, 0, 0, 1, 0, 0>;
typealias DepthTexture2DMS = _Texture<float, __Shape2D, 0, 1, 0, 0, 1, 0, 0>;
typealias DepthTexture2DMSArray = _Texture<float, __Shape2D, 1, 1, 0, 0, 1, 0, 0>;
typealias DepthTextureCube = _Texture<float, __ShapeCube, 0, 0, 0, 0, 1, 0, 0>;
typealias DepthTextureCubeArray = _Texture<float, __ShapeCube, 1, 0, 0, 0, 1, 0, 0>;
typealias Sampler1DShadow = _Texture<float, __Shape1D, 0, 0, 0, 0, 1, 1, 0>;
typealias Sampler1DArrayShadow = _Texture<float, __Shape1D, 1, 0, 0, 0, 1, 1, 0>;
typealias Sampler2DShadow = _Texture<float, __Shape2D, 0, 0, 0, 0, 1, 1, 0>;
typealias Sampler2DArrayShadow = _Texture<float, __Shape2D, 1, 0, 0, 0, 1, 1, 0>;
typealias SamplerCubeShadow = _Texture<float, __ShapeCube, 0, 0, 0, 0, 1, 1, 0>;
typealias SamplerCubeArrayShadow = _Texture<float, __ShapeCube, 1, 0, 0, 0, 1, 1, 0>;
typealias Sampler2DRectShadow = _Texture<float, __ShapeRect, 0, 0, 0, 0, 1, 1, 0>;

typealias Buffer<T : ITexelElement = float4> = _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, 0, 0>;
typealias SamplerBuffer<T : ITexelElement = float4> = _Texture<T, __ShapeBuffer, 0, 0, 0, 0, 0, 1, 0>;
typealias RWBuffer<T : ITexelElement = float4, let format : int = 0> = _Texture<T, __ShapeBuffer, 0, 0, 0, 1, 0, 0, format>;
typealias RasterizerOrderedBuffer<T : ITexelElement = float4, let format : int = 0> = _Texture<T, __ShapeBuffer, 0, 0, 0, 3, 0, 0, format>;

typealias SubpassInput<T : ITexelElement = float4> = _Texture<T, __ShapeSubpass, 0, 0, 0, 0, 0, 0, 0>;
typealias SubpassInputMS<T : ITexelElement = float4> = _Texture<T, __ShapeSubpass, 0, 1, 0, 0, 0, 0, 0>;
