// Loading and storing cooperative matrices through tensor layouts and views. Elements that a view clips load as zero.
// A decode function gives one element from a pointer to its block, the block's coordinates, and its own in the block.
namespace linalg
{

extension<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse> CoopMat<T, S, M, N, R>
{
    static This Load<let Dim : uint, let Clamp : CoopMatClampMode>(
        __constref __IMemory memory, uint element, TensorLayout<Dim, Clamp> layout)
    {
        return spirv_asm
        {
            result : $$This = OpCooperativeMatrixLoadTensorNV &(__elementsOf<T>(memory)[element]) $(__undefined<This>()) $layout None None
        };
    }

    static This Load<let Dim : uint, let Clamp : CoopMatClampMode, let ViewDim : uint, let HasDimensions : bool, let each P : uint>(
        __constref __IMemory memory, uint element, TensorLayout<Dim, Clamp> layout,
        TensorView<ViewDim, HasDimensions, expand each P> view)
    {
        return spirv_asm
        {
            result : $$This = OpCooperativeMatrixLoadTensorNV &(__elementsOf<T>(memory)[element]) $(This(T(0))) $layout None TensorView $view
        };
    }

    static This Load<Block, let Dim : uint, let Clamp : CoopMatClampMode>(
        __constref __IMemory memory, uint element, TensorLayout<Dim, Clamp> layout,
        IFunc<T, Block*, uint[Dim], uint[Dim]> decode)
    {
        return spirv_asm
        {
            result : $$This = OpCooperativeMatrixLoadTensorNV &(__elementsOf<T>(memory)[element]) $(__undefined<This>()) $layout None DecodeFunc __callback(decode)
        };
    }

    static This Load<Block, let Dim : uint, let Clamp : CoopMatClampMode, let ViewDim : uint, let HasDimensions : bool, let each P : uint>(
        __constref __IMemory memory, uint element, TensorLayout<Dim, Clamp> layout,
        TensorView<ViewDim, HasDimensions, expand each P> view,
        IFunc<T, Block*, uint[Dim], uint[Dim]> decode)
    {
        return spirv_asm
        {
            result : $$This = OpCooperativeMatrixLoadTensorNV &(__elementsOf<T>(memory)[element]) $(This(T(0))) $layout None TensorView|DecodeFunc $view __callback(decode)
        };
    }

    void Store<let Dim : uint, let Clamp : CoopMatClampMode>(
        __constref __IWritableMemory memory, uint element, TensorLayout<Dim, Clamp> layout)
    {
        spirv_asm { OpCooperativeMatrixStoreTensorNV &(__elementsOf<T>(memory)[element]) $this $layout None None };
    }

    void Store<let Dim : uint, let Clamp : CoopMatClampMode, let ViewDim : uint, let HasDimensions : bool, let each P : uint>(
        __constref __IWritableMemory memory, uint element, TensorLayout<Dim, Clamp> layout,
        TensorView<ViewDim, HasDimensions, expand each P> view)
    {
        spirv_asm { OpCooperativeMatrixStoreTensorNV &(__elementsOf<T>(memory)[element]) $this $layout None TensorView $view };
    }
}

}
