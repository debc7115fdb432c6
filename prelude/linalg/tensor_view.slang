namespace linalg
{

/// Reorders, reshapes and clips the slice of a tensor layout. `Permutation` lists each dimension once. Without
/// `HasDimensions`, the view has the spans of the slice. Each method gives a changed copy.
[__spirv_type(OpTypeTensorViewNV, Dim, HasDimensions, Permutation)]
struct TensorView<let Dim : uint, let HasDimensions : bool, let each Permutation : uint>
{
    __init() { this = spirv_asm { result : $$This = OpCreateTensorViewNV }; }

    /// Also makes the view densely packed.
    [NoDiscard] This Dimension<each I : __BuiltinIntegerType>(expand each I sizes) where countof(I) == Dim
    {
        return spirv_asm { result : $$This = OpTensorViewSetDimensionNV $this $(expand uint(each sizes)) };
    }

    [NoDiscard] This Stride<each I : __BuiltinIntegerType>(expand each I strides) where countof(I) == Dim
    {
        return spirv_asm { result : $$This = OpTensorViewSetStrideNV $this $(expand uint(each strides)) };
    }

    /// Only these rows and columns of the matrix are loaded or stored.
    [NoDiscard] This Clip(uint rowOffset, uint rowSpan, uint columnOffset, uint columnSpan)
    {
        return spirv_asm { result : $$This = OpTensorViewSetClipNV $this $rowOffset $rowSpan $columnOffset $columnSpan };
    }
}

}
