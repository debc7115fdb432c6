// The functions of numbers that the core lacks, or that mean something else there. sema/glsl/builtin_calls.cpp lists
// those that GLSL shares with it.

[__builtin_types(Float, Scalar, Vector, Cooperative)] interface __GenFloat {}
[__builtin_types(Signed, Float, Scalar, Vector, Cooperative)] interface __GenSigned {}
[__builtin_types(Signed, Unsigned, Scalar, Vector, Cooperative)] interface __GenInteger {}
[__builtin_types(Unsigned, Scalar, Vector, Cooperative)] interface __GenUnsigned {}
[__builtin_types(Signed, Unsigned, Float, Vector, Cooperative)] interface __NumberVectors {}
[__builtin_types(Bool, Signed, Unsigned, Float, Vector, Cooperative)] interface __AnyVectors {}
[__builtin_types(Bool, Vector, Cooperative)] interface __BoolVectors {}

[__elementwise] T inversesqrt<T : __GenFloat>(T x) { return rsqrt(x); }
[__elementwise] T roundEven<T : __GenFloat>(T x) { return rint(x); }
[__elementwise] T atan<T : __GenFloat>(T y, T x) { return atan2(y, x); }
[__elementwise] T mod<T : __GenFloat>(T x, T y) { return spirv_asm { result : $$T = OpFMod $x $y }; }
[__elementwise] T mix<T : __GenFloat>(T x, T y, T a) { return lerp(x, y, a); }

[__elementwise] T sign<T : __GenSigned>(T x) {
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 FSign $x }
                            : spirv_asm { result : $$T = OpExtInst glsl450 SSign $x };
}

[__elementwise] T mix<T : __AnyElements>(T x, T y, __withElement(T, bool) takesY) { return __select(takesY, y, x); }

[__elementwise] T ldexp<T : __GenFloat>(T x, __withElement(T, int) exponent) {
    return spirv_asm { result : $$T = OpExtInst glsl450 Ldexp $x $exponent };
}

[__elementwise]
__withElement(T, bool) lessThan<T : __NumberVectors>(T x, T y) { return x < y; }
[__elementwise]
__withElement(T, bool) lessThanEqual<T : __NumberVectors>(T x, T y) { return x <= y; }
[__elementwise]
__withElement(T, bool) greaterThan<T : __NumberVectors>(T x, T y) { return x > y; }
[__elementwise]
__withElement(T, bool) greaterThanEqual<T : __NumberVectors>(T x, T y) { return x >= y; }
[__elementwise]
__withElement(T, bool) equal<T : __AnyVectors>(T x, T y) { return x == y; }
[__elementwise]
__withElement(T, bool) notEqual<T : __AnyVectors>(T x, T y) { return x != y; }
[__elementwise] T not<T : __BoolVectors>(T x) { return !x; }

matrix<T, C, R> matrixCompMult<T : __BuiltinFloatingPointType, let C : int, let R : int>(
    matrix<T, C, R> x, matrix<T, C, R> y) {
    return x * y;
}

matrix<T, C, R> outerProduct<T : __BuiltinFloatingPointType, let C : int, let R : int>(
    vector<T, R> column, vector<T, C> row) {
    return spirv_asm { result : $$matrix<T, C, R> = OpOuterProduct $column $row };
}

matrix<T, N, N> inverse<T : __BuiltinFloatingPointType, let N : int>(matrix<T, N, N> m) {
    return spirv_asm { result : $$matrix<T, N, N> = OpExtInst glsl450 MatrixInverse $m };
}

[__requires(GL_EXT_bfloat16)] BFloat16 dot<let N : int>(vector<BFloat16, N> x, vector<BFloat16, N> y) {
    static_assert(N > 1, "a dot product of bfloat16 takes vectors");
    return spirv_asm { OpCapability BFloat16DotProductKHR; result : $$BFloat16 = OpDot $x $y };
}

[__requires(GL_AMD_shader_trinary_minmax)] T mid3<T : __Numbers>(T x, T y, T z) { return median3(x, y, z); }
