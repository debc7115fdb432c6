// Loading and storing cooperative matrices by rows or columns. `element` and `stride` count the elements of the memory,
// which for a byte-address buffer are those of the matrix.
namespace linalg
{

enum CoopMatMatrixLayout : uint { RowMajor, ColumnMajor }

extension<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse> CoopMat<T, S, M, N, R>
{
    static This Load<let layout : CoopMatMatrixLayout>(__constref __IMemory memory, uint element, uint stride)
    {
        return spirv_asm { result : $$This = OpCooperativeMatrixLoadKHR &(__elementsOf<T>(memory)[element]) $layout $stride };
    }

    void Store<let layout : CoopMatMatrixLayout>(__constref __IWritableMemory memory, uint element, uint stride)
    {
        spirv_asm { OpCooperativeMatrixStoreKHR &(__elementsOf<T>(memory)[element]) $this $layout $stride };
    }

    // For callers that spell out the type of an array.
    static This Load<let layout : CoopMatMatrixLayout, E, let Count : int>(__constref E array[Count], uint element, uint stride) where E : __Values
    {
        return spirv_asm { result : $$This = OpCooperativeMatrixLoadKHR &(array[element]) $layout $stride };
    }

    void Store<let layout : CoopMatMatrixLayout, E, let Count : int>(__ref E array[Count], uint element, uint stride) where E : __Values
    {
        spirv_asm { OpCooperativeMatrixStoreKHR &(array[element]) $this $layout $stride };
    }

    /// Sees what invocations within `scope` have stored coherently.
    static This LoadCoherent<let layout : CoopMatMatrixLayout>(__constref __IMemory memory, uint element, uint stride, constexpr MemoryScope scope)
    {
        return spirv_asm
        {
            result : $$This = OpCooperativeMatrixLoadKHR &(__elementsOf<T>(memory)[element]) $layout $stride MakePointerVisible|NonPrivatePointer $scope
        };
    }

    void StoreCoherent<let layout : CoopMatMatrixLayout>(__constref __IWritableMemory memory, uint element, uint stride, constexpr MemoryScope scope)
    {
        spirv_asm { OpCooperativeMatrixStoreKHR &(__elementsOf<T>(memory)[element]) $this $layout $stride MakePointerAvailable|NonPrivatePointer $scope };
    }
}

CoopMat<T, S, M, N, R> coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse,
    let layout : CoopMatMatrixLayout>(__constref __IMemory memory, uint element, uint stride)
{
    return CoopMat<T, S, M, N, R>.Load<layout>(memory, element, stride);
}

CoopMat<T, S, M, N, R> coopMatLoadCoherent<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse,
    let layout : CoopMatMatrixLayout>(__constref __IMemory memory, uint element, uint stride, constexpr MemoryScope scope)
{
    return CoopMat<T, S, M, N, R>.LoadCoherent<layout>(memory, element, stride, scope);
}

}
