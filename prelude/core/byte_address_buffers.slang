// Buffers that are addressed in bytes. A value must lie at a multiple of the size of its scalars, or of 4.

void __checkAlignment(uint alignment) { static_assert((alignment & (alignment - 1)) == 0, "an alignment must be a power of two"); }

interface __IByteMemory : __IMemory
{
    T Load<T>(uint offset) { return __loadBytes<T>(this, offset); }
    uint Load(uint offset) { return __loadBytes<uint>(this, offset); }
    uint2 Load2(uint offset) { return __loadBytes<uint2>(this, offset); }
    uint3 Load3(uint offset) { return __loadBytes<uint3>(this, offset); }
    uint4 Load4(uint offset) { return __loadBytes<uint4>(this, offset); }
    T LoadAligned<T>(uint offset, constexpr uint alignment = 0)
    {
        __checkAlignment(alignment);
        return __loadBytes<T>(this, offset);
    }
    uint2 Load2Aligned(uint offset, constexpr uint alignment = 0) { return LoadAligned<uint2>(offset, alignment); }
    uint3 Load3Aligned(uint offset, constexpr uint alignment = 0) { return LoadAligned<uint3>(offset, alignment); }
    uint4 Load4Aligned(uint offset, constexpr uint alignment = 0) { return LoadAligned<uint4>(offset, alignment); }
    void GetDimensions(out uint size) { size = __lengthOf(this) * 4; }
}

interface __IWritableBytes : __IByteMemory, __IWritableMemory
{
    void Store<T>(uint offset, T value, constexpr uint alignment = 0)
    {
        __checkAlignment(alignment);
        __storeBytes(this, offset, value);
    }

    void Store2(uint offset, uint2 value, constexpr uint alignment = 0) { Store(offset, value, alignment); }
    void Store3(uint offset, uint3 value, constexpr uint alignment = 0) { Store(offset, value, alignment); }
    void Store4(uint offset, uint4 value, constexpr uint alignment = 0) { Store(offset, value, alignment); }
    void StoreAligned<T>(uint offset, T value) { __storeBytes(this, offset, value); }
    void Store2Aligned(uint offset, uint2 value) { __storeBytes(this, offset, value); }
    void Store3Aligned(uint offset, uint3 value) { __storeBytes(this, offset, value); }
    void Store4Aligned(uint offset, uint4 value) { __storeBytes(this, offset, value); }
}

[__buffer(Storage, ScalarDataLayout), __untyped]
struct ByteAddressBuffer : __IByteMemory
{
    const uint __words[];

    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource resource) { this = resource.as<This>(); }
}

[__buffer(Storage, ScalarDataLayout), __untyped]
struct RWByteAddressBuffer : __IWritableBytes
{
    uint __words[];

    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource resource) { this = resource.as<This>(); }
}

[__buffer(Storage, ScalarDataLayout), __untyped]
struct RasterizerOrderedByteAddressBuffer : __IWritableBytes
{
    uint __words[];
}
