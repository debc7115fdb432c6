// Reductions, transposition and per-element functions. All but the last take an accumulator matrix.
namespace linalg
{

extension<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse> CoopMat<T, S, M, N, R>
{
    /// Each element of a row of the result is the combination of that whole row.
    CoopMat<T, S, M, Columns, CoopMatMatrixUse.MatrixAccumulator> ReduceRow<let Columns : int = N>(IFunc<T, T, T> combine)
    {
        return spirv_asm { result : $$CoopMat<T, S, M, Columns, CoopMatMatrixUse.MatrixAccumulator> = OpCooperativeMatrixReduceNV $this Row __callback(combine) };
    }

    CoopMat<T, S, Rows, N, CoopMatMatrixUse.MatrixAccumulator> ReduceColumn<let Rows : int = M>(IFunc<T, T, T> combine)
    {
        return spirv_asm { result : $$CoopMat<T, S, Rows, N, CoopMatMatrixUse.MatrixAccumulator> = OpCooperativeMatrixReduceNV $this Column __callback(combine) };
    }

    CoopMat<T, S, Rows, Columns, CoopMatMatrixUse.MatrixAccumulator> ReduceRowAndColumn<let Rows : int = M, let Columns : int = N>(IFunc<T, T, T> combine)
    {
        return spirv_asm { result : $$CoopMat<T, S, Rows, Columns, CoopMatMatrixUse.MatrixAccumulator> = OpCooperativeMatrixReduceNV $this Row|Column __callback(combine) };
    }

    CoopMat<T, S, M / 2, N / 2, CoopMatMatrixUse.MatrixAccumulator> Reduce2x2(IFunc<T, T, T> combine)
    {
        return spirv_asm { result : $$CoopMat<T, S, M / 2, N / 2, CoopMatMatrixUse.MatrixAccumulator> = OpCooperativeMatrixReduceNV $this 4 __callback(combine) };
    }

    CoopMat<T, S, N, M, CoopMatMatrixUse.MatrixB> Transpose()
    {
        return spirv_asm { result : $$CoopMat<T, S, N, M, CoopMatMatrixUse.MatrixB> = OpCooperativeMatrixTransposeNV $this };
    }

    /// `map` takes a row, a column and the element there.
    This MapElement(IFunc<T, uint, uint, T> map)
    {
        return spirv_asm { result : $$This = OpCooperativeMatrixPerElementOpNV $this __callback(map) };
    }
}

/// Maps several matrices of one type at once: `map` takes a row, a column and the element there of each.
extension<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse, each Other>
    Tuple<CoopMat<T, S, M, N, R>, expand CoopMat<each Other, S, M, N, R>> where Other : ICoopElement
{
    CoopMat<T, S, M, N, R> MapElement(IFunc<T, uint, uint, T, expand each Other> map)
    {
        return spirv_asm
        {
            result : $$CoopMat<T, S, M, N, R> = OpCooperativeMatrixPerElementOpNV $(__first(__elements)) __callback(map) $(__trimFirst(__elements))
        };
    }
}

}
