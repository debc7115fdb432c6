namespace linalg
{

enum CoopMatMatrixUse : uint { MatrixA, MatrixB, MatrixAccumulator }

/// An `M` by `N` matrix that the invocations of a subgroup or workgroup hold together. Indexing reaches the elements
/// that this invocation holds, in an order that only the device knows.
[__spirv_type(OpTypeCooperativeMatrixKHR, T, S, M, N, R), __elementwise]
struct CoopMat<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : CoopMatMatrixUse> : __ICooperative<T>, IArithmetic
{
    __init(T value) { this = __splat<This>(value); }
    __init<U : ICoopElement, let Use : CoopMatMatrixUse>(CoopMat<U, S, M, N, Use> other) { this = __convert<This>(other); }
    [mutating] void copyFrom<U : ICoopElement, let Use : CoopMatMatrixUse>(CoopMat<U, S, M, N, Use> other) { this = This(other); }

    static uint GetLength() { return spirv_asm { result : $$uint = OpCooperativeMatrixLengthKHR $$This }; }
    static int GetRowCount() { return M; }
    static int GetColumnCount() { return N; }
    int getCount() { return int(GetLength()); }
    __subscript<I : __BuiltinIntegerType>(I index) -> T { ref { return __element(this, index); } }
}

/// `a * b + c`. With `saturates`, an integer sum stops at the ends of its range.
CoopMat<T, S, M, N, CoopMatMatrixUse.MatrixAccumulator> coopMatMulAdd<T : ICoopElement = C, let saturates : bool = false,
    A : ICoopElement, B : ICoopElement, C : ICoopElement, let S : MemoryScope, let M : int, let K : int, let N : int>(
    CoopMat<A, S, M, K, CoopMatMatrixUse.MatrixA> a,
    CoopMat<B, S, K, N, CoopMatMatrixUse.MatrixB> b,
    CoopMat<C, S, M, N, CoopMatMatrixUse.MatrixAccumulator> c)
{
    static_assert(!saturates || T is __BuiltinIntegerType, "only integer sums can saturate");
    let operands = __ifSigned<A>(1) | __ifSigned<B>(2) | __ifSigned<C>(4) | __ifSigned<T>(8) | (saturates ? 16u : 0u);
    return spirv_asm
    {
        result : $$CoopMat<T, S, M, N, CoopMatMatrixUse.MatrixAccumulator> = OpCooperativeMatrixMulAddKHR $a $b $c !operands
    };
}

}

linalg.CoopMat<T, S, M, N, R> operator*<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse>(
    linalg.CoopMat<T, S, M, N, R> m, T factor)
{
    return T is __BuiltinArithmeticType ? spirv_asm { result : $$(decltype(m)) = OpMatrixTimesScalar $m $factor } : m * decltype(m)(factor);
}

linalg.CoopMat<T, S, M, N, R> operator*<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse>(
    T factor, linalg.CoopMat<T, S, M, N, R> m)
{
    return m * factor;
}
