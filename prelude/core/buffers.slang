// Constant and structured buffers. The one field of a [__buffer] type lies in the buffer; it is `const` unless the
// shader may write it. A member called `__target` is what its type stands for in expressions.

interface IBufferDataLayout {}
struct DefaultDataLayout : IBufferDataLayout {}
struct Std140DataLayout : IBufferDataLayout {}
struct Std430DataLayout : IBufferDataLayout {}
struct ScalarDataLayout : IBufferDataLayout {}
struct CDataLayout : IBufferDataLayout {}

[__buffer(Uniform, L)]
struct ConstantBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
{
    const T __target;

    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource resource) { this = resource.as<This>(); }
}

/// A constant buffer whose contents have a descriptor set of their own.
[__buffer(Uniform, DefaultDataLayout)]
struct ParameterBlock<T>
{
    const T __target;
}

[__buffer(Storage, L)]
struct StructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : IArray<T>, __IElementMemory<T>
{
    const T __elements[];

    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource resource) { this = resource.as<This>(); }

    __subscript<I : __BuiltinIntegerType>(I index) -> T { get { return __elements[index]; } }
    T Load<I : __BuiltinIntegerType>(I index) { return __elements[index]; }
    int getCount() { return int(__lengthOf(this)); }
    void GetDimensions(out uint count, out uint stride)
    {
        count = __lengthOf(this);
        stride = __strideOf(this);
    }
}

[__buffer(Storage, L)]
struct RWStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout> : IRWArray<T>, __IElementMemory<T>, __IWritableMemory
{
    T __elements[];

    [__implicit_conversion] __init(UntypedResourceHandle handle) { this = DescriptorHandle<This>(handle).__target; }
    [__implicit_conversion] __init(__DynamicResource resource) { this = resource.as<This>(); }

    __subscript<I : __BuiltinIntegerType>(I index) -> T { [nonmutating] ref { return __elements[index]; } }
    T Load<I : __BuiltinIntegerType>(I index) { return __elements[index]; }
    int getCount() { return int(__lengthOf(this)); }
    void GetDimensions(out uint count, out uint stride)
    {
        count = __lengthOf(this);
        stride = __strideOf(this);
    }
}

/// A storage buffer that holds one value, as a `buffer` block of GLSL does.
[__buffer(Storage, L)]
struct GLSLShaderStorageBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
{
    T __target;
}
