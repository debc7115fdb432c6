// Cooperative matrices. sema/glsl/cooperative.cpp has their types, and the operations that take functions.

[__requires(GL_KHR_cooperative_matrix)]
void coopMatLoad<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse,
                 E, let Count : int, I : __BuiltinIntegerType>(
    out linalg.CoopMat<T, S, M, N, R> m, __constref E memory[Count], I element, uint stride, constexpr int layout) {
    m = spirv_asm { result : $$(decltype(m)) = OpCooperativeMatrixLoadKHR &(memory[element]) $layout $stride };
}

[__requires(GL_KHR_cooperative_matrix)]
void coopMatStore<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let R : linalg.CoopMatMatrixUse,
                  E, let Count : int, I : __BuiltinIntegerType>(
    linalg.CoopMat<T, S, M, N, R> m, __ref E memory[Count], I element, uint stride, constexpr int layout) {
    spirv_asm { OpCooperativeMatrixStoreKHR &(memory[element]) $m $layout $stride };
}

[__requires(GL_KHR_cooperative_matrix)]
linalg.CoopMat<T, S, M, N, linalg.CoopMatMatrixUse.MatrixAccumulator>
coopMatMulAdd<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let K : int, A : ICoopElement,
    B : ICoopElement>(
    linalg.CoopMat<A, S, M, K, linalg.CoopMatMatrixUse.MatrixA> a, linalg.CoopMat<B, S, K, N,
        linalg.CoopMatMatrixUse.MatrixB> b,
    linalg.CoopMat<T, S, M, N, linalg.CoopMatMatrixUse.MatrixAccumulator> c, constexpr int operands = 0) {
    let signs = __ifSigned<A>(1) | __ifSigned<B>(2) | __ifSigned<T>(4 | 8);
    return spirv_asm { result : $$(decltype(c)) = OpCooperativeMatrixMulAddKHR $a $b $c !(signs | uint(operands)) };
}

[__requires(GL_NV_cooperative_matrix2)]
void coopMatTransposeNV<T : ICoopElement, let S : MemoryScope, let M : int, let N : int>(
    out linalg.CoopMat<T, S, N, M, linalg.CoopMatMatrixUse.MatrixB> transposed,
    linalg.CoopMat<T, S, M, N, linalg.CoopMatMatrixUse.MatrixAccumulator> m) {
    transposed = m.Transpose();
}

/// The type behind `fcoopmatNV`, `icoopmatNV` and `ucoopmatNV`.
[__spirv_type(OpTypeCooperativeMatrixNV, T, S, M, N), __elementwise]
struct __CoopMatNV<T : ICoopElement, let S : MemoryScope, let M : int, let N : int> {}

[__requires(GL_NV_cooperative_matrix)]
void coopMatLoadNV<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, E, let Count : int>(
    out __CoopMatNV<T, S, M, N> m, __constref E memory[Count], uint element, uint stride, constexpr bool columnMajor) {
    m = spirv_asm {
        result : $$__CoopMatNV<T, S, M, N> = OpCooperativeMatrixLoadNV &(memory[element]) $stride $columnMajor
    };
}

[__requires(GL_NV_cooperative_matrix)]
void coopMatStoreNV<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, E, let Count : int>(
    __CoopMatNV<T, S, M, N> m, __ref E memory[Count], uint element, uint stride, constexpr bool columnMajor) {
    spirv_asm { OpCooperativeMatrixStoreNV &(memory[element]) $m $stride $columnMajor };
}

[__requires(GL_NV_cooperative_matrix)]
__CoopMatNV<T, S, M, N> coopMatMulAddNV<T : ICoopElement, let S : MemoryScope, let M : int, let N : int, let K : int,
    A : ICoopElement, B : ICoopElement>(
    __CoopMatNV<A, S, M, K> a, __CoopMatNV<B, S, K, N> b, __CoopMatNV<T, S, M, N> c) {
    return spirv_asm { result : $$__CoopMatNV<T, S, M, N> = OpCooperativeMatrixMulAddNV $a $b $c };
}
