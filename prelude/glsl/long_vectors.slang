// The functions of GL_EXT_long_vector that are not applied component by component.

[__requires(GL_EXT_long_vector)]
T length<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> v) {
    return spirv_asm { result : $$T = OpExtInst glsl450 Length $v };
}

[__requires(GL_EXT_long_vector)]
T distance<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> a, CoopVec<T, N> b) {
    return spirv_asm { result : $$T = OpExtInst glsl450 Distance $a $b };
}

[__requires(GL_EXT_long_vector)]
CoopVec<T, N> normalize<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> v) {
    return spirv_asm { result : $$CoopVec<T, N> = OpExtInst glsl450 Normalize $v };
}

[__requires(GL_EXT_long_vector)]
CoopVec<T, N> reflect<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> incident, CoopVec<T, N> normal) {
    return spirv_asm { result : $$CoopVec<T, N> = OpExtInst glsl450 Reflect $incident $normal };
}

[__requires(GL_EXT_long_vector)]
CoopVec<T, N> faceforward<T : __BuiltinFloatingPointType, let N : int>(
    CoopVec<T, N> normal, CoopVec<T, N> incident, CoopVec<T, N> reference) {
    return spirv_asm { result : $$CoopVec<T, N> = OpExtInst glsl450 FaceForward $normal $incident $reference };
}

[__requires(GL_EXT_long_vector)]
CoopVec<T, N> refract<T : __BuiltinFloatingPointType, let N : int>(
    CoopVec<T, N> incident, CoopVec<T, N> normal, T eta) {
    return spirv_asm { result : $$CoopVec<T, N> = OpExtInst glsl450 Refract $incident $normal $eta };
}

[__requires(GL_EXT_long_vector)]
T dot<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> a, CoopVec<T, N> b) {
    return spirv_asm { result : $$T = OpDot $a $b };
}

[__requires(GL_EXT_long_vector)]
bool any<T : __LongBools>(T v) {
    return spirv_asm { result : $$bool = OpAny $v };
}

[__requires(GL_EXT_long_vector)]
bool all<T : __LongBools>(T v) {
    return spirv_asm { result : $$bool = OpAll $v };
}

[__requires(GL_EXT_long_vector)]
__withElement(CoopVec<T, N>, bool) isnan<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x) {
    return spirv_asm { result : $$(__withElement(CoopVec<T, N>, bool)) = OpIsNan $x };
}

[__requires(GL_EXT_long_vector)]
__withElement(CoopVec<T, N>, bool) isinf<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x) {
    return spirv_asm { result : $$(__withElement(CoopVec<T, N>, bool)) = OpIsInf $x };
}

[__requires(GL_EXT_long_vector)]
CoopVec<T, N> modf<T : __BuiltinFloatingPointType, let N : int>(CoopVec<T, N> x, out CoopVec<T, N> whole) {
    whole = trunc(x);
    return x - whole;
}

[__requires(GL_EXT_long_vector)]
CoopVec<T, N> frexp<T : __BuiltinFloatingPointType, I : __BuiltinSignedIntegerType, let N : int>(
    CoopVec<T, N> x, out CoopVec<I, N> exponent) {
    CoopVec<T, N> fraction;
    for (int i = 0; i < N; ++i) {
        int power;
        fraction[i] = frexp(x[i], power);
        exponent[i] = I(power);
    }
    return fraction;
}

[__builtin_types(Bool, Cooperative)] interface __LongBools {}
