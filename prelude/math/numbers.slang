// Functions of integers and floats alike.

[__elementwise(CooperativeVector)] T min<T : __NumberElements>(T a, T b)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 FMin $a $b }
        : __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 SMin $a $b }
        : spirv_asm { result : $$T = OpExtInst glsl450 UMin $a $b };
}

[__elementwise(CooperativeVector)] T max<T : __NumberElements>(T a, T b)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 FMax $a $b }
        : __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 SMax $a $b }
        : spirv_asm { result : $$T = OpExtInst glsl450 UMax $a $b };
}

[__elementwise(CooperativeVector)] T clamp<T : __NumberElements>(T x, T low, T high)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 FClamp $x $low $high }
        : __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 SClamp $x $low $high }
        : spirv_asm { result : $$T = OpExtInst glsl450 UClamp $x $low $high };
}

T min<T : IComparable>(T a, T b) { return a < b ? a : b; }
T max<T : IComparable>(T a, T b) { return a > b ? a : b; }
T min3<T : __Numbers>(T a, T b, T c) { return min(a, min(b, c)); }
T max3<T : __Numbers>(T a, T b, T c) { return max(a, max(b, c)); }
T median3<T : __Numbers>(T a, T b, T c) { return max(min(a, b), min(max(a, b), c)); }

[__elementwise] T abs<T : __NumberElements>(T x)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 FAbs $x }
        : __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 SAbs $x } : x;
}

__withElement(T, int) sign<T : __Numbers>(T x) { return __withElement(T, int)(x > T(0)) - __withElement(T, int)(x < T(0)); }

[__elementwise] T mad<T : __NumberElements>(T a, T b, T c)
{
    return __hasFloats<T>() ? spirv_asm { result : $$T = OpExtInst glsl450 Fma $a $b $c } : a * b + c;
}

T select<T>(bool condition, T first, T second) { return __select(condition, first, second); }
vector<T, N> select<T, let N : int>(vector<bool, N> condition, vector<T, N> first, vector<T, N> second) { return __select(condition, first, second); }
matrix<T, R, C> select<T, let R : int, let C : int>(matrix<bool, R, C> condition, matrix<T, R, C> first, matrix<T, R, C> second)
{
    return __select(condition, first, second);
}

__withElement(T, bool) and<T : __Values>(T a, T b) { return a && b; }
__withElement(T, bool) or<T : __Values>(T a, T b) { return a || b; }

T __arithmetic_cast<T : __Values, U : __Values>(U value) { return T(value); }
