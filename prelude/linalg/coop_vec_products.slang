// Products of cooperative vectors with matrices in memory. Offsets and strides are in bytes.

/// How the values of an input, a matrix or a bias are taken. A packed input holds four of them in each `uint`.
enum CoopVecComponentType : uint
{
    Float16, Float32, Float64,
    SignedInt8, SignedInt16, SignedInt32, SignedInt64,
    UnsignedInt8, UnsignedInt16, UnsignedInt32, UnsignedInt64,
    SignedInt8Packed = 1000491000, UnsignedInt8Packed, FloatE4M3, FloatE5M2,
}

/// The two optimal layouts are the device's own, and ignore the stride.
enum CoopVecMatrixLayout : uint { RowMajor, ColumnMajor, InferencingOptimal, TrainingOptimal }

/// `matrix * input`, for an `M` by `k` matrix.
CoopVec<T, M> coopVecMatMulPacked<T : ICoopElement, let M : int, let PackedK : int, U : ICoopElement>(
    CoopVec<U, PackedK> input, constexpr CoopVecComponentType inputInterpretation, constexpr int k,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    return spirv_asm
    {
        result : $$CoopVec<T, M> = OpCooperativeVectorMatrixMulNV $input $inputInterpretation
            &(__elementsOf<uint>(matrix)) $matrixOffset $matrixInterpretation
            $M $k $layout $transpose $stride !(__ifSigned<U>(2) | __ifSigned<T>(8))
    };
}

CoopVec<T, M> coopVecMatMul<T : ICoopElement, let M : int, let K : int, U : ICoopElement>(
    CoopVec<U, K> input, constexpr CoopVecComponentType inputInterpretation,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    return coopVecMatMulPacked<T, M>(input, inputInterpretation, K, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride);
}

/// `matrix * input + bias`, for an `M` by `k` matrix.
CoopVec<T, M> coopVecMatMulAddPacked<T : ICoopElement, let M : int, let PackedK : int, U : ICoopElement>(
    CoopVec<U, PackedK> input, constexpr CoopVecComponentType inputInterpretation, constexpr int k,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    __constref __IMemory bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    return spirv_asm
    {
        result : $$CoopVec<T, M> = OpCooperativeVectorMatrixMulAddNV $input $inputInterpretation
            &(__elementsOf<uint>(matrix)) $matrixOffset $matrixInterpretation
            &(__elementsOf<uint>(bias)) $biasOffset $biasInterpretation
            $M $k $layout $transpose $stride !(__ifSigned<U>(2) | __ifSigned<T>(8))
    };
}

CoopVec<T, M> coopVecMatMulAdd<T : ICoopElement, let M : int, let K : int, U : ICoopElement>(
    CoopVec<U, K> input, constexpr CoopVecComponentType inputInterpretation,
    __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
    __constref __IMemory bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
    constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
{
    return coopVecMatMulAddPacked<T, M>(input, inputInterpretation, K, matrix, matrixOffset, matrixInterpretation, bias, biasOffset, biasInterpretation,
        layout, transpose, stride);
}

/// Each adds the product to this vector.
extension<T : ICoopElement, let M : int> CoopVec<T, M>
{
    [mutating] void matMulAccum<U : ICoopElement, let K : int>(
        CoopVec<U, K> input, constexpr CoopVecComponentType inputInterpretation,
        __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
        constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
    {
        this += coopVecMatMul<T, M>(input, inputInterpretation, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride);
    }

    [mutating] void matMulAccumPacked<U : ICoopElement, let PackedK : int>(
        CoopVec<U, PackedK> input, constexpr CoopVecComponentType inputInterpretation, constexpr int k,
        __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
        constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
    {
        this += coopVecMatMulPacked<T, M>(input, inputInterpretation, k, matrix, matrixOffset, matrixInterpretation, layout, transpose, stride);
    }

    [mutating] void matMulAddAccum<U : ICoopElement, let K : int>(
        CoopVec<U, K> input, constexpr CoopVecComponentType inputInterpretation,
        __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
        __constref __IMemory bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
        constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
    {
        this += coopVecMatMulAdd<T, M>(input, inputInterpretation, matrix, matrixOffset, matrixInterpretation, bias, biasOffset, biasInterpretation,
            layout, transpose, stride);
    }

    [mutating] void matMulAddAccumPacked<U : ICoopElement, let PackedK : int>(
        CoopVec<U, PackedK> input, constexpr CoopVecComponentType inputInterpretation, constexpr int k,
        __constref __IMemory matrix, int matrixOffset, constexpr CoopVecComponentType matrixInterpretation,
        __constref __IMemory bias, int biasOffset, constexpr CoopVecComponentType biasInterpretation,
        constexpr CoopVecMatrixLayout layout, constexpr bool transpose, uint stride)
    {
        this += coopVecMatMulAddPacked<T, M>(input, inputInterpretation, k, matrix, matrixOffset, matrixInterpretation, bias, biasOffset, biasInterpretation,
            layout, transpose, stride);
    }
}
