// Tensor layouts and views as plain structs, for targets without SPV_NV_tensor_addressing. The passes in
// source/passes/emulate call these functions and know the order of the members.

struct __TensorLayout<let Rank : uint>
{
    uint clampValue;
    uint blockSize[Rank];
    uint dimension[Rank];
    uint stride[Rank];
    int offset[Rank];
    uint span[Rank];
}

struct __TensorView<let Rank : uint>
{
    uint dimension[Rank];
    uint stride[Rank];
    uint2 clipOffset;
    uint2 clipSpan;
}

__TensorLayout<Rank> __createTensorLayout<let Rank : uint>()
{
    __TensorLayout<Rank> layout = {};
    [unroll] for (uint i = 0; i < Rank; ++i)
        layout.blockSize[i] = 1;
    return layout;
}

__TensorLayout<Rank> __setTensorBlockSize<let Rank : uint>(__TensorLayout<Rank> layout, uint sizes[Rank])
{
    layout.blockSize = sizes;
    return layout;
}

__TensorLayout<Rank> __setTensorDimension<let Rank : uint>(__TensorLayout<Rank> layout, uint sizes[Rank])
{
    uint stride = 1;
    [unroll] for (int i = int(Rank) - 1; i >= 0; --i)
    {
        layout.offset[i] = 0;
        layout.stride[i] = stride;
        stride *= (sizes[i] + layout.blockSize[i] - 1) / layout.blockSize[i];
    }
    layout.dimension = sizes;
    layout.span = sizes;
    return layout;
}

__TensorLayout<Rank> __setTensorStride<let Rank : uint>(__TensorLayout<Rank> layout, uint strides[Rank])
{
    layout.stride = strides;
    return layout;
}

__TensorLayout<Rank> __sliceTensor<let Rank : uint>(__TensorLayout<Rank> layout, uint offsetsAndSpans[Rank * 2])
{
    [unroll] for (uint i = 0; i < Rank; ++i)
    {
        layout.offset[i] += int(offsetsAndSpans[2 * i]);
        layout.span[i] = offsetsAndSpans[2 * i + 1];
    }
    return layout;
}

__TensorLayout<Rank> __setTensorClampValue<let Rank : uint>(__TensorLayout<Rank> layout, uint bits[1])
{
    layout.clampValue = bits[0];
    return layout;
}

__TensorView<Rank> __createTensorView<let Rank : uint>()
{
    __TensorView<Rank> view = {};
    view.clipSpan = 0xFFFFFFFF;
    return view;
}

__TensorView<Rank> __setViewDimension<let Rank : uint>(__TensorView<Rank> view, uint sizes[Rank])
{
    uint stride = 1;
    [unroll] for (int i = int(Rank) - 1; i >= 0; --i)
    {
        view.stride[i] = stride;
        stride *= sizes[i];
    }
    view.dimension = sizes;
    return view;
}

__TensorView<Rank> __setViewStride<let Rank : uint>(__TensorView<Rank> view, uint strides[Rank])
{
    view.stride = strides;
    return view;
}

__TensorView<Rank> __setViewClip<let Rank : uint>(__TensorView<Rank> view, uint offsetsAndSpans[4])
{
    view.clipOffset = uint2(offsetsAndSpans[0], offsetsAndSpans[2]);
    view.clipSpan = uint2(offsetsAndSpans[1], offsetsAndSpans[3]);
    return view;
}

bool __isUnclipped<let Rank : uint>(__TensorView<Rank> view, uint row, uint column)
{
    let position = uint2(row, column);
    return all(position >= view.clipOffset) && all(position - view.clipOffset < view.clipSpan);
}

/// The index within the slice of an element of a matrix with `columns` columns.
uint __indexThroughView<let Rank : uint, let ViewRank : uint>(__TensorLayout<Rank> layout, __TensorView<ViewRank> view,
    bool hasDimensions, uint permutation[ViewRank], uint row, uint column, uint columns)
{
    if (!hasDimensions)
    {
        uint spans[ViewRank];
        [unroll] for (uint i = 0; i < ViewRank; ++i)
            spans[i] = i < Rank ? layout.span[i % Rank] : 1;
        view = __setViewDimension<ViewRank>(view, spans);
    }
    uint rest = (row - view.clipOffset.x) * min(columns, view.clipSpan.y) + column - view.clipOffset.y;
    uint index = 0;
    [unroll] for (int i = int(ViewRank) - 1; i >= 0; --i)
    {
        let axis = permutation[i];
        index += rest % view.dimension[axis] * view.stride[axis];
        rest /= view.dimension[axis];
    }
    return index;
}

/// Brings a coordinate into a dimension, under the modes that do.
int __clampCoordinate(int coordinate, int size, linalg.CoopMatClampMode mode)
{
    if (mode == linalg.CoopMatClampMode.ClampToEdge)
        return clamp(coordinate, 0, size - 1);
    if (mode != linalg.CoopMatClampMode.Repeat && mode != linalg.CoopMatClampMode.RepeatMirrored)
        return coordinate;
    let period = uint(mode == linalg.CoopMatClampMode.Repeat ? size : max(2 * size - 2, 1));
    // Vulkan leaves the remainder of a negative number undefined.
    let phase = coordinate >= 0 ? uint(coordinate) % period : period - 1 - uint(~coordinate) % period;
    return int(phase < uint(size) ? phase : period - phase);
}

struct __TensorElement<let Rank : uint>
{
    bool isInside;
    /// In blocks, from the start of the tensor.
    uint index;
    uint blockCoord[Rank];
    uint coordInBlock[Rank];
}

__TensorElement<Rank> __locateInTensor<let Rank : uint>(__TensorLayout<Rank> layout, linalg.CoopMatClampMode mode, uint indexInSlice)
{
    __TensorElement<Rank> element = {};
    element.isInside = true;
    [unroll] for (int i = int(Rank) - 1; i >= 0; --i)
    {
        let coordinate = uint(__clampCoordinate(int(indexInSlice % layout.span[i]) + layout.offset[i], int(layout.dimension[i]), mode));
        indexInSlice /= layout.span[i];
        if (mode == linalg.CoopMatClampMode.Constant)
            element.isInside &= coordinate < layout.dimension[i];
        element.blockCoord[i] = coordinate / layout.blockSize[i];
        element.coordInBlock[i] = coordinate % layout.blockSize[i];
        element.index += element.blockCoord[i] * layout.stride[i];
    }
    return element;
}

/// If `isDense`, element `j` of line `i` of a matrix is at `first + i * pitch + j`.
struct __TensorPlane
{
    bool isDense;
    uint first;
    uint pitch;
}

/// For a matrix whose lines lie along the innermost dimension. `Rank` is at least 2.
__TensorPlane __planeOfTensor<let Rank : uint>(__TensorLayout<Rank> layout, linalg.CoopMatClampMode mode, uint lines, uint length)
{
    __TensorPlane plane;
    plane.isDense = (layout.span[Rank - 2] == lines) & (layout.span[Rank - 1] == length) & (layout.stride[Rank - 1] == 1);
    plane.first = 0;
    plane.pitch = layout.stride[Rank - 2];
    [unroll] for (uint i = 0; i < Rank; ++i)
    {
        let offset = uint(layout.offset[i]);
        let extent = i + 2 < Rank ? 1 : layout.span[i];
        let isInside = (offset < layout.dimension[i]) & (extent <= layout.dimension[i] - offset);
        plane.isDense &= (layout.blockSize[i] == 1) & (isInside | (mode == linalg.CoopMatClampMode.Undefined));
        plane.first += offset * layout.stride[i];
    }
    return plane;
}
