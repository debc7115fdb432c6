// Bindless access: handles that index heaps of descriptors, and descriptors whose type is chosen where they are used.

enum DescriptorKind { Unknown, Texture, CombinedTextureSampler, Buffer, Sampler, AccelerationStructure, TexelBuffer }
enum DescriptorAccess { Unknown = -1, Read, ReadWrite, Write, RasterizerOrdered, Feedback }
enum BindlessDescriptorOptions { None, VkMutable }

interface IOpaqueDescriptor
{
    static const DescriptorKind kind;
    static const DescriptorAccess descriptorAccess;
}

extension<T : IOpaqueDescriptor> T
{
    typealias Handle = DescriptorHandle<T>;
}

extension<T : ITexelElement, S : __ITextureShape, let A : int, let M : int, let N : int, let W : int, let D : int, let C : int, let F : int>
    _Texture<T, S, A, M, N, W, D, C, F> : IOpaqueDescriptor
{
    static const DescriptorKind kind = S is __ShapeBuffer ? DescriptorKind.TexelBuffer : C != 0 ? DescriptorKind.CombinedTextureSampler : DescriptorKind.Texture;
    static const DescriptorAccess descriptorAccess = DescriptorAccess(W);
}

extension SamplerState : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Sampler;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Unknown;
}

extension SamplerComparisonState : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Sampler;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Unknown;
}

extension RaytracingAccelerationStructure : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.AccelerationStructure;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

extension<T, L : IBufferDataLayout> ConstantBuffer<T, L> : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Buffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

extension<T, L : IBufferDataLayout> StructuredBuffer<T, L> : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Buffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

extension<T, L : IBufferDataLayout> RWStructuredBuffer<T, L> : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Buffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
}

extension ByteAddressBuffer : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Buffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.Read;
}

extension RWByteAddressBuffer : IOpaqueDescriptor
{
    static const DescriptorKind kind = DescriptorKind.Buffer;
    static const DescriptorAccess descriptorAccess = DescriptorAccess.ReadWrite;
}

/// In a buffer it is laid out as a `uint2`, so its field can be reached only in a copy.
[__laid_out_as_field]
struct DescriptorHandle<T : IOpaqueDescriptor>
{
    uint2 __stored;

    __init() { this = __handleOf<This>(0); }
    __init(uint2 words) { this = __handleOf<This>(words); }
    __init(uint64_t bits) { this = __handleOf<This>(bit_cast<uint2>(bits)); }
    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = __handleOf<This>(uint2(handle.__indexFor<T>(), 0)); }
    [__implicit_conversion] __init(UntypedSamplerHandle handle) where T : __ISampler { this = __handleOf<This>(uint2(handle.index, 0)); }
    property __words : uint2 { get { return spirv_asm { result : $$uint2 = OpCompositeExtract $this 0 }; } }
    property __bits : uint64_t { get { return bit_cast<uint64_t>(__words); } }
    property __target : T { get { return getDescriptorFromHandle(this); } }
}

H __handleOf<H>(uint2 words) { return spirv_asm { result : $$H = OpCompositeConstruct $words }; }

bool operator==<T : IOpaqueDescriptor>(DescriptorHandle<T> a, DescriptorHandle<T> b) { return all(a.__words == b.__words); }
bool operator!=<T : IOpaqueDescriptor>(DescriptorHandle<T> a, DescriptorHandle<T> b) { return !(a == b); }

/// Marks a handle that differs between invocations.
DescriptorHandle<T> nonuniform<T : IOpaqueDescriptor>(DescriptorHandle<T> handle) { return NonUniformResourceIndex(handle); }

/// A program may export a definition of its own.
extern T getDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handle) { return defaultGetDescriptorFromHandle(handle); }

T defaultGetDescriptorFromHandle<T : IOpaqueDescriptor>(DescriptorHandle<T> handle, constexpr BindlessDescriptorOptions options = BindlessDescriptorOptions.VkMutable)
{
    let writes = int(T.descriptorAccess != DescriptorAccess.Read);
    let binding = T.kind == DescriptorKind.Sampler ? 0 : T.kind == DescriptorKind.CombinedTextureSampler ? 1
        : options == BindlessDescriptorOptions.VkMutable ? 2
        : T.kind == DescriptorKind.Buffer ? 6 + int(T is __IMemory) : (T.kind == DescriptorKind.Texture ? 2 : 4) + writes;
    return __descriptorInHeap<T>(binding, handle.__words);
}

T __descriptorInHeap<T>(constexpr int binding, uint2 handle);

struct UntypedResourceHandle
{
    uint index;

    uint __indexFor<T>()
    {
        static_assert(!(T is __ISampler), "a sampler comes from SamplerDescriptorHeap");
        return index;
    }
}

struct UntypedSamplerHandle
{
    uint index;
}

struct __Heap<Handle>
{
    __subscript(uint index) -> Handle { get { return bit_cast<Handle>(index); } }
}

static const __Heap<UntypedResourceHandle> ResourceDescriptorHeap = {};
static const __Heap<UntypedSamplerHandle> SamplerDescriptorHeap = {};

enum __DynamicResourceKind { General, Sampler }
interface __IDynamicResourceCastable<let family : __DynamicResourceKind> {}

/// Each type that it is used as becomes a variable with the same set and binding.
[__spirv_type(OpTypeSampler), __descriptor]
struct __DynamicResource<let family : __DynamicResourceKind = __DynamicResourceKind.General>
{
    T as<T : IOpaqueDescriptor>()
    {
        static_assert(T is __ISampler == (family == __DynamicResourceKind.Sampler), "samplers and other resources are different kinds of dynamic resource");
        return asOpaqueDescriptor<T>();
    }

    T asOpaqueDescriptor<T : IOpaqueDescriptor>() { return __viewDescriptor<T>(this); }
}

T __viewDescriptor<T, R>(R resource);
