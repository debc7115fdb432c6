// The functions that give a changed copy of a tensor layout or view.

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorLayout<D, C> setTensorLayoutBlockSizeNV<let D : uint, let C : linalg.CoopMatClampMode,
    each I : __BuiltinIntegerType>(
    linalg.TensorLayout<D, C> tensor, expand each I values) where countof(I) == D {
    return tensor.BlockSize(expand each values);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorLayout<D, C> setTensorLayoutDimensionNV<let D : uint, let C : linalg.CoopMatClampMode,
    each I : __BuiltinIntegerType>(
    linalg.TensorLayout<D, C> tensor, expand each I values) where countof(I) == D {
    return tensor.Dimension(expand each values);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorLayout<D, C> setTensorLayoutStrideNV<let D : uint, let C : linalg.CoopMatClampMode,
    each I : __BuiltinIntegerType>(
    linalg.TensorLayout<D, C> tensor, expand each I values) where countof(I) == D {
    return tensor.Stride(expand each values);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorLayout<D, C> sliceTensorLayoutNV<let D : uint, let C : linalg.CoopMatClampMode,
    each I : __BuiltinIntegerType>(
    linalg.TensorLayout<D, C> tensor, expand each I values) where countof(I) == D * 2 {
    return tensor.Slice(expand each values);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorView<D, H, expand each P> setTensorViewDimensionsNV<let D : uint, let H : bool, let each P : uint,
    each I : __BuiltinIntegerType>(
    linalg.TensorView<D, H, expand each P> tensor, expand each I values) where countof(I) == D {
    return tensor.Dimension(expand each values);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorView<D, H, expand each P> setTensorViewStrideNV<let D : uint, let H : bool, let each P : uint,
    each I : __BuiltinIntegerType>(
    linalg.TensorView<D, H, expand each P> tensor, expand each I values) where countof(I) == D {
    return tensor.Stride(expand each values);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorLayout<D, C> setTensorLayoutClampValueNV<let D : uint, let C : linalg.CoopMatClampMode>(
    linalg.TensorLayout<D, C> tensor, uint bits) {
    return tensor.ClampValue(bits);
}

[__requires(GL_NV_cooperative_matrix2)]
linalg.TensorView<D, H, expand each P> setTensorViewClipNV<let D : uint, let H : bool, let each P : uint>(
    linalg.TensorView<D, H, expand each P> tensor, uint rowOffset, uint rowSpan, uint columnOffset, uint columnSpan) {
    return tensor.Clip(rowOffset, rowSpan, columnOffset, columnSpan);
}
