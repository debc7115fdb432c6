// Cooperative vectors. Offsets and strides are in bytes. An offset keeps its type if that has 32 or 64 bits.

[__requires(GL_NV_cooperative_vector)]
void coopVecLoadNV<T : ICoopElement, let N : int, E, let Count : int, I : __BuiltinIntegerType>(
    out CoopVec<T, N> v, __constref E memory[Count], I offset) {
    if (sizeof(I) < 4) coopVecLoadNV(v, memory, uint(offset));
    else v = spirv_asm { result : $$CoopVec<T, N> = OpCooperativeVectorLoadNV &memory $offset };
}

[__requires(GL_NV_cooperative_vector)]
void coopVecStoreNV<T : ICoopElement, let N : int, E, let Count : int, I : __BuiltinIntegerType>(
    CoopVec<T, N> v, __ref E memory[Count], I offset) {
    if (sizeof(I) < 4) coopVecStoreNV(v, memory, uint(offset));
    else spirv_asm { OpCooperativeVectorStoreNV &memory $offset $v };
}

[__requires(GL_NV_cooperative_vector)]
void coopVecMatMulNV<T : ICoopElement, let N : int, U : ICoopElement, let L : int, E, let Count : int,
    I : __BuiltinIntegerType>(
    out CoopVec<T, N> product, CoopVec<U, L> input, constexpr int inputInterpretation,
    __constref E matrix[Count], I matrixOffset, constexpr int matrixInterpretation,
    constexpr uint m, constexpr uint k, constexpr int layout, constexpr bool transposes, uint stride) {
    if (sizeof(I) < 4)
        coopVecMatMulNV(product, input, inputInterpretation, matrix, uint(matrixOffset), matrixInterpretation,
                        m, k, layout, transposes, stride);
    else product = spirv_asm {
        result : $$CoopVec<T, N> = OpCooperativeVectorMatrixMulNV $input $inputInterpretation
            &matrix $matrixOffset $matrixInterpretation $m $k $layout $transposes $stride
            !(__ifSigned<U>(2) | __ifSigned<T>(8))
    };
}

[__requires(GL_NV_cooperative_vector)]
void coopVecMatMulAddNV<T : ICoopElement, let N : int, U : ICoopElement, let L : int, E, let Count : int,
    I : __BuiltinIntegerType,
                        B, let BiasCount : int, J : __BuiltinIntegerType>(
    out CoopVec<T, N> product, CoopVec<U, L> input, constexpr int inputInterpretation,
    __constref E matrix[Count], I matrixOffset, constexpr int matrixInterpretation,
    __constref B bias[BiasCount], J biasOffset, constexpr int biasInterpretation,
    constexpr uint m, constexpr uint k, constexpr int layout, constexpr bool transposes, uint stride) {
    if (sizeof(I) < 4)
        coopVecMatMulAddNV(product, input, inputInterpretation, matrix, uint(matrixOffset), matrixInterpretation,
                           bias, biasOffset, biasInterpretation, m, k, layout, transposes, stride);
    else if (sizeof(J) < 4)
        coopVecMatMulAddNV(product, input, inputInterpretation, matrix, matrixOffset, matrixInterpretation,
                           bias, uint(biasOffset), biasInterpretation, m, k, layout, transposes, stride);
    else product = spirv_asm {
        result : $$CoopVec<T, N> = OpCooperativeVectorMatrixMulAddNV $input $inputInterpretation
            &matrix $matrixOffset $matrixInterpretation &bias $biasOffset $biasInterpretation $m $k $layout
                $transposes $stride
            !(__ifSigned<U>(2) | __ifSigned<T>(8))
    };
}

[__requires(GL_NV_cooperative_vector)]
void coopVecOuterProductAccumulateNV<T : ICoopElement, let M : int, let N : int, E, let Count : int,
    I : __BuiltinIntegerType>(
    CoopVec<T, M> a, CoopVec<T, N> b, __ref E matrix[Count], I offset, uint stride,
    constexpr int layout, constexpr int interpretation) {
    if (sizeof(I) < 4) coopVecOuterProductAccumulateNV(a, b, matrix, uint(offset), stride, layout, interpretation);
    else spirv_asm { OpCooperativeVectorOuterProductAccumulateNV &matrix $offset $a $b $layout $interpretation $stride };
}

[__requires(GL_NV_cooperative_vector)]
void coopVecReduceSumAccumulateNV<T : ICoopElement, let N : int, E, let Count : int, I : __BuiltinIntegerType>(
    CoopVec<T, N> v, __ref E memory[Count], I offset) {
    if (sizeof(I) < 4) coopVecReduceSumAccumulateNV(v, memory, uint(offset));
    else spirv_asm { OpCooperativeVectorReduceSumAccumulateNV &memory $offset $v };
}
