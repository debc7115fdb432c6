// The atomic instructions, on which the atomic functions of both languages are built. `scope` and `semantics` are
// SPIR-V's; the defaults are device scope and no ordering. Each gives the value before the operation.

T __atomicAdd<T : __Numbers>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpAtomicFAddEXT &place $scope $semantics $value }
        : spirv_asm { result : $$T = OpAtomicIAdd &place $scope $semantics $value };
}

T __atomicMin<T : __Numbers>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpAtomicFMinEXT &place $scope $semantics $value }
        : __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpAtomicSMin &place $scope $semantics $value }
        : spirv_asm { result : $$T = OpAtomicUMin &place $scope $semantics $value };
}

T __atomicMax<T : __Numbers>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpAtomicFMaxEXT &place $scope $semantics $value }
        : __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpAtomicSMax &place $scope $semantics $value }
        : spirv_asm { result : $$T = OpAtomicUMax &place $scope $semantics $value };
}

T __atomicAnd<T>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return spirv_asm { result : $$T = OpAtomicAnd &place $scope $semantics $value };
}

T __atomicOr<T>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return spirv_asm { result : $$T = OpAtomicOr &place $scope $semantics $value };
}

T __atomicXor<T>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return spirv_asm { result : $$T = OpAtomicXor &place $scope $semantics $value };
}

T __atomicExchange<T>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return spirv_asm { result : $$T = OpAtomicExchange &place $scope $semantics $value };
}

T __atomicCompareExchange<T>(__ref T place, T expected, T value, constexpr uint scope = 1, constexpr uint semantics = 0, constexpr uint failureSemantics = 0)
{
    return spirv_asm { result : $$T = OpAtomicCompareExchange &place $scope $semantics $failureSemantics $value $expected };
}

T __atomicLoad<T>(__constref T place, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    return spirv_asm { result : $$T = OpAtomicLoad &place $scope $semantics };
}

void __atomicStore<T>(__ref T place, T value, constexpr uint scope = 1, constexpr uint semantics = 0)
{
    spirv_asm { OpAtomicStore &place $scope $semantics $value };
}
