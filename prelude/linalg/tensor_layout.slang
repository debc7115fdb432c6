namespace linalg
{

/// What a load gives for a coordinate outside the tensor. Unless it is `Undefined`, such a store is dropped.
enum CoopMatClampMode : uint { Undefined, Constant, ClampToEdge, Repeat, RepeatMirrored }

/// The shape of a tensor in memory, and the slice of it that is accessed. Dimension 0 is the outermost. Each method
/// gives a changed copy.
[__spirv_type(OpTypeTensorLayoutNV, Dim, ClampMode)]
struct TensorLayout<let Dim : uint, let ClampMode : CoopMatClampMode = CoopMatClampMode.Undefined>
{
    __init() { this = spirv_asm { result : $$This = OpCreateTensorLayoutNV }; }

    /// Also makes the tensor densely packed, and the slice all of it.
    [NoDiscard] This Dimension<each I : __BuiltinIntegerType>(expand each I sizes) where countof(I) == Dim
    {
        return spirv_asm { result : $$This = OpTensorLayoutSetDimensionNV $this $(expand uint(each sizes)) };
    }

    /// In elements, or in blocks where those are larger.
    [NoDiscard] This Stride<each I : __BuiltinIntegerType>(expand each I strides) where countof(I) == Dim
    {
        return spirv_asm { result : $$This = OpTensorLayoutSetStrideNV $this $(expand uint(each strides)) };
    }

    /// An offset and a span for each dimension. Offsets add to those of the current slice.
    [NoDiscard] This Slice<each I : __BuiltinIntegerType>(expand each I offsetsAndSpans) where countof(I) == Dim * 2
    {
        return spirv_asm { result : $$This = OpTensorLayoutSliceNV $this $(expand uint(each offsetsAndSpans)) };
    }

    /// How many elements one encoded block holds. Set it before `Dimension`, which derives strides from it.
    [NoDiscard] This BlockSize<each I : __BuiltinIntegerType>(expand each I sizes) where countof(I) == Dim
    {
        return spirv_asm { result : $$This = OpTensorLayoutSetBlockSizeNV $this $(expand uint(each sizes)) };
    }

    /// What `Constant` clamping gives: a value of the matrix's element type, or its bits as an integer.
    [NoDiscard] This ClampValue<T : ICoopElement>(T value)
    {
        static_assert(sizeof(T) <= 4, "a clamp value has at most 32 bits");
        return spirv_asm { result : $$This = OpTensorLayoutSetClampValueNV $this $(reinterpret<uint>(value)) };
    }
}

}
