// Derivatives of the products of cooperative vectors. The compiler looks for those of a library function `f` under
// the name `__derivativeOf_f`.

/// Weights or biases that are being trained. A backward derivative adds their gradients to `gradients`, at the same
/// offsets and in the same format.
struct TrainableBuffer<Values : __IMemory, Gradients : __IWritableMemory>
{
    Values values;
    Gradients gradients;
}

/// A matrix in plain memory is a constant, so the product is linear in its input.
[ForwardDerivativeOf(coopVecMatMul<T, M, K, U>)]
DifferentialPair<CoopVec<T, M>> __derivativeOf_coopVecMatMul<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType>(
    DifferentialPair<CoopVec<U, K>> input, constexpr CoopVecComponentType inputInterpretation,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    return {
        coopVecMatMul<T, M>(input.p, inputInterpretation, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride),
        coopVecMatMul<T, M>(input.d, inputInterpretation, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride) };
}

[BackwardDerivativeOf(coopVecMatMul<T, M, K, U>)]
void __derivativeOf_coopVecMatMul<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType>(
    inout DifferentialPair<CoopVec<U, K>> input, constexpr CoopVecComponentType inputInterpretation,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride, CoopVec<T, M> adjoint)
{
    // Only the optimal layouts can be transposed. The rows of any other matrix are the columns of its transpose.
    let isOptimal = layout >= CoopVecMatrixLayout.InferencingOptimal;
    let transposed = isOptimal ? layout : CoopVecMatrixLayout(1 - uint(layout));
    let product = coopVecMatMul<T, K>(CoopVec<U, M>(adjoint), inputInterpretation, matrix, matrixOffset, matrixInterpretation,
        transposed, isOptimal != transpose, stride);
    updateDiff(input, CoopVec<U, K>(product));
}

[ForwardDerivativeOf(coopVecMatMulAdd<T, M, K, U>)]
DifferentialPair<CoopVec<T, M>> __derivativeOf_coopVecMatMulAdd<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType>(
    DifferentialPair<CoopVec<U, K>> input, constexpr CoopVecComponentType inputInterpretation,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    __constref __IMemory bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    return {
        coopVecMatMulAdd<T, M>(input.p, inputInterpretation, matrix, matrixOffset, matrixInterpretation, bias, biasOffset, biasInterpretation, layout, transpose, stride),
        coopVecMatMul<T, M>(input.d, inputInterpretation, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride) };
}

[BackwardDerivativeOf(coopVecMatMulAdd<T, M, K, U>)]
void __derivativeOf_coopVecMatMulAdd<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType>(
    inout DifferentialPair<CoopVec<U, K>> input, constexpr CoopVecComponentType inputInterpretation,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    __constref __IMemory bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride, CoopVec<T, M> adjoint)
{
    __derivativeOf_coopVecMatMul(input, inputInterpretation, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride, adjoint);
}

// A trainable product is the plain one, passed through a function that gives its value unchanged and whose backward
// derivative accumulates the gradients.

CoopVec<T, M> coopVecMatMul<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType, V : __IMemory, G : __IWritableMemory>(
    CoopVec<U, K> input, constexpr CoopVecComponentType inputInterpretation,
    TrainableBuffer<V, G> matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    let product = coopVecMatMul<T, M>(input, inputInterpretation, matrix.values, matrixOffset, matrixInterpretation, layout, transpose, stride);
    return __trainMatrix(product, input, matrix.gradients, matrixOffset, matrixInterpretation, layout, transpose);
}

CoopVec<T, M> coopVecMatMulAdd<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType,
    V : __IMemory, G : __IWritableMemory, BiasV : __IMemory, BiasG : __IWritableMemory>(
    CoopVec<U, K> input, constexpr CoopVecComponentType inputInterpretation,
    TrainableBuffer<V, G> matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    TrainableBuffer<BiasV, BiasG> bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    let sum = coopVecMatMulAdd<T, M>(input, inputInterpretation, matrix.values, matrixOffset, matrixInterpretation,
        bias.values, biasOffset, biasInterpretation, layout, transpose, stride);
    return __trainMatrix(__trainBias(sum, bias.gradients, biasOffset, biasInterpretation), input,
        matrix.gradients, matrixOffset, matrixInterpretation, layout, transpose);
}

[BackwardDerivative(__trainMatrixBackward)]
CoopVec<T, M> __trainMatrix<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType, G : __IWritableMemory>(
    CoopVec<T, M> product, no_diff CoopVec<U, K> input, G gradients, int offset, constexpr CoopVecComponentType interpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose)
{
    return product;
}

void __trainMatrixBackward<T : __BuiltinFloatingPointType, let M : int, let K : int, U : __BuiltinFloatingPointType, G : __IWritableMemory>(
    inout DifferentialPair<CoopVec<T, M>> product, CoopVec<U, K> input, G gradients, int offset, constexpr CoopVecComponentType interpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, CoopVec<T, M> adjoint)
{
    static_assert(layout == CoopVecMatrixLayout.TrainingOptimal, "Vulkan accumulates the gradient of a matrix only in the layout TrainingOptimal");
    if (transpose)
        coopVecOuterProductAccumulate(input, CoopVec<U, M>(adjoint), gradients, offset, 0, layout, interpretation);
    else
        coopVecOuterProductAccumulate(CoopVec<U, M>(adjoint), input, gradients, offset, 0, layout, interpretation);
    updateDiff(product, adjoint);
}

[BackwardDerivative(__trainBiasBackward)]
CoopVec<T, M> __trainBias<T : __BuiltinFloatingPointType, let M : int, G : __IWritableMemory>(
    CoopVec<T, M> sum, G gradients, int offset, constexpr CoopVecComponentType interpretation)
{
    return sum;
}

void __trainBiasBackward<T : __BuiltinFloatingPointType, let M : int, G : __IWritableMemory>(
    inout DifferentialPair<CoopVec<T, M>> sum, G gradients, int offset, constexpr CoopVecComponentType interpretation, CoopVec<T, M> adjoint)
{
    static_assert(interpretation <= CoopVecComponentType.Float32, "a bias that is trained must be Float16 or Float32");
    if (interpretation == CoopVecComponentType.Float16)
        coopVecReduceSumAccumulate(CoopVec<half, M>(adjoint), gradients, offset);
    else
        coopVecReduceSumAccumulate(CoopVec<float, M>(adjoint), gradients, offset);
    updateDiff(sum, adjoint);
}
