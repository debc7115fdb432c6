// Rounding, interpolation, and the parts of floating-point numbers.

[__elementwise] T floor<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Floor $x }; }
[__elementwise] T ceil<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Ceil $x }; }
[__elementwise] T trunc<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Trunc $x }; }
[__elementwise] T round<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Round $x }; }
[__elementwise] T rint<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 RoundEven $x }; }
[__elementwise] T frac<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Fract $x }; }
[__elementwise] T fract<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Fract $x }; }

[__elementwise] T lerp<T : __FloatElements>(T a, T b, T t) { return spirv_asm { result : $$T = OpExtInst glsl450 FMix $a $b $t }; }
[__elementwise] T smoothstep<T : __FloatElements>(T low, T high, T x) { return spirv_asm { result : $$T = OpExtInst glsl450 SmoothStep $low $high $x }; }
[__elementwise(CooperativeVector)] T step<T : __FloatElements>(T edge, T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Step $edge $x }; }
[__elementwise(CooperativeVector)] T fma<T : __FloatElements>(T a, T b, T c) { return spirv_asm { result : $$T = OpExtInst glsl450 Fma $a $b $c }; }
[__elementwise] T saturate<T : __FloatElements>(T x) { return clamp(x, T(0), T(1)); }
[__elementwise] T fmod<T : __FloatElements>(T x, T y) { return x % y; }
[__elementwise] T fabs<T : __FloatElements>(T x) { return abs(x); }
[__elementwise] T fdim<T : __FloatElements>(T x, T y) { return max(x - y, T(0)); }
[__elementwise] T fmin<T : __FloatElements>(T a, T b) { return spirv_asm { result : $$T = OpExtInst glsl450 NMin $a $b }; }
[__elementwise] T fmax<T : __FloatElements>(T a, T b) { return spirv_asm { result : $$T = OpExtInst glsl450 NMax $a $b }; }

[__elementwise] __withElement(T, bool) isnan<T : __Floats>(T x) { return spirv_asm { result : $$(__withElement(T, bool)) = OpIsNan $x }; }
[__elementwise] __withElement(T, bool) isinf<T : __Floats>(T x) { return spirv_asm { result : $$(__withElement(T, bool)) = OpIsInf $x }; }
__withElement(T, bool) isfinite<T : __Floats>(T x) { return !(isnan(x) || isinf(x)); }

[__elementwise(Scalar)] T copysign<T : __Floats>(T magnitude, T sign)
{
    let isNegative = reinterpret<uint64_t>(sign) >> (8 * sizeof(T) - 1) != 0;
    return isNegative ? -abs(magnitude) : abs(magnitude);
}

T ldexp<T : __Floats>(T x, T exponent) { return x * exp2(exponent); }

T modf<T : __Floats>(T x, out T whole)
{
    whole = trunc(x);
    return x - whole;
}

T frexp<T : __FloatVectors>(T x, out __withElement(T, int) exponent)
{
    let parts = spirv_asm { result : $$(__Frexp<T>) = OpExtInst glsl450 FrexpStruct $x };
    exponent = parts.exponent;
    return parts.fraction;
}

matrix<T, R, C> frexp<T : __BuiltinFloatingPointType, let R : int, let C : int>(matrix<T, R, C> x, out matrix<int, R, C> exponent)
{
    $for (row in Range(R))
        x[row] = frexp(x[row], exponent[row]);
    return x;
}

struct __Frexp<T : __FloatVectors>
{
    T fraction;
    __withElement(T, int) exponent;
}

T fmin3<T : __Floats>(T a, T b, T c) { return fmin(a, fmin(b, c)); }
T fmax3<T : __Floats>(T a, T b, T c) { return fmax(a, fmax(b, c)); }
T fmedian3<T : __Floats>(T a, T b, T c) { return fmax(fmin(a, b), fmin(fmax(a, b), c)); }
T divide<T : __Floats>(T a, T b) { return a / b; }

/// The neighbour of `x` in the direction of `y`.
[__elementwise(Scalar)] T nextafter<T : __Floats>(T x, T y)
{
    if (any(isnan(x) || isnan(y) || x == y))
        return all(x == y) ? y : x + y;
    if (all(x == T(0)))
        return copysign(reinterpret<T>(1u), y);
    let grows = all(x < y == x > T(0));
    if (sizeof(T) == 8)
        return reinterpret<T>(reinterpret<int64_t>(x) + (grows ? 1 : -1));
    return reinterpret<T>(reinterpret<int>(x) + (grows ? 1 : -1));
}
