// A structured buffer that overlapping fragments access in the order of their primitives.

[__buffer(Storage, L)]
struct RasterizerOrderedStructuredBuffer<T, L : IBufferDataLayout = DefaultDataLayout>
{
    T __elements[];

    __subscript<I : __BuiltinIntegerType>(I index) -> T { [nonmutating] ref { return __elements[index]; } }
    T Load<I : __BuiltinIntegerType>(I index) { return __elements[index]; }
    void GetDimensions(out uint count, out uint stride)
    {
        count = __lengthOf(this);
        stride = __strideOf(this);
    }
}
