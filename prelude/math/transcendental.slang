// Trigonometric, exponential and logarithmic functions. SPIR-V has most of them only in 16 and 32 bits.

[__elementwise(Float)] T sin<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Sin $x }; }
[__elementwise(Float)] T cos<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Cos $x }; }
[__elementwise(Float)] T tan<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Tan $x }; }
[__elementwise(Float)] T asin<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Asin $x }; }
[__elementwise(Float)] T acos<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Acos $x }; }
[__elementwise(Float)] T sinh<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Sinh $x }; }
[__elementwise(Float)] T cosh<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Cosh $x }; }
[__elementwise(Float)] T asinh<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Asinh $x }; }
[__elementwise(Float)] T acosh<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Acosh $x }; }
[__elementwise(Float)] T atanh<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Atanh $x }; }
[__elementwise(Float)] T radians<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Radians $x }; }
[__elementwise(Float)] T degrees<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Degrees $x }; }
[__elementwise(Float, CooperativeVector)] T atan<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Atan $x }; }
[__elementwise(Float, CooperativeVector)] T tanh<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Tanh $x }; }
[__elementwise(Float)] T atan2<T : __FloatElements>(T y, T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Atan2 $y $x }; }
[__elementwise] T sinpi<T : __FloatElements>(T x) { return sin(x * T(3.14159265358979323846)); }
[__elementwise] T cospi<T : __FloatElements>(T x) { return cos(x * T(3.14159265358979323846)); }
[__elementwise] T tanpi<T : __FloatElements>(T x) { return tan(x * T(3.14159265358979323846)); }

void sincos<T : __Floats>(T x, out T sine, out T cosine)
{
    sine = sin(x);
    cosine = cos(x);
}

[__elementwise(Float, CooperativeVector)] T exp<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Exp $x }; }
[__elementwise(Float, CooperativeVector)] T log<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Log $x }; }
[__elementwise(Float)] T exp2<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Exp2 $x }; }
[__elementwise(Float)] T log2<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Log2 $x }; }
[__elementwise(Float)] T pow<T : __FloatElements>(T x, T y) { return spirv_asm { result : $$T = OpExtInst glsl450 Pow $x $y }; }
[__elementwise] T sqrt<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 Sqrt $x }; }
[__elementwise] T rsqrt<T : __FloatElements>(T x) { return spirv_asm { result : $$T = OpExtInst glsl450 InverseSqrt $x }; }
[__elementwise] T exp10<T : __FloatElements>(T x) { return exp2(x * T(3.32192809488736234787)); }
[__elementwise] T log10<T : __FloatElements>(T x) { return log2(x) * T(0.30102999566398119521); }
[__elementwise] T powr<T : __FloatElements>(T x, T y) { return pow(x, y); }
[__elementwise] T rcp<T : __FloatElements>(T x) { return T(1) / x; }
