// Derivatives, and the other functions of fragment shaders.

// Vulkan differentiates only 32-bit floats.
[__elementwise, __stages(fragment, compute, mesh, task)] T ddx<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpDPdx $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T ddx_coarse<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpDPdxCoarse $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T ddx_fine<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpDPdxFine $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T ddy<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpDPdy $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T ddy_coarse<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpDPdyCoarse $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T ddy_fine<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpDPdyFine $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T fwidth<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpFwidth $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T fwidth_coarse<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpFwidthCoarse $(__withElement(T, float)(x)) }); }
[__elementwise, __stages(fragment, compute, mesh, task)] T fwidth_fine<T : __Floats>(T x) { return T(spirv_asm { result : $$(__withElement(T, float)) = OpFwidthFine $(__withElement(T, float)(x)) }); }

[__stages(fragment)] void clip<T : __Numbers>(T x)
{
    if (any(x < T(0)))
        discard;
}

[__stages(fragment)] bool IsHelperLane() { return spirv_asm { result : $$bool = OpIsHelperInvocationEXT }; }

// The argument is an input of the entry point, or a part of one.
[__stages(fragment)] T EvaluateAttributeAtCentroid<T : __FloatVectors>(__constref T input)
{
    return spirv_asm { OpCapability InterpolationFunction; result : $$T = OpExtInst glsl450 InterpolateAtCentroid &input };
}

[__stages(fragment)] T EvaluateAttributeAtSample<T : __FloatVectors>(__constref T input, uint sample)
{
    return spirv_asm { OpCapability InterpolationFunction; result : $$T = OpExtInst glsl450 InterpolateAtSample &input $sample };
}

[__stages(fragment)] T __interpolateAtOffset<T : __FloatVectors>(__constref T input, float2 offset)
{
    return spirv_asm { OpCapability InterpolationFunction; result : $$T = OpExtInst glsl450 InterpolateAtOffset &input $offset };
}

/// The offset is in sixteenths of a pixel.
[__stages(fragment)] T EvaluateAttributeSnapped<T : __FloatVectors>(__constref T input, int2 offset) { return __interpolateAtOffset(input, float2(offset) / 16); }

[__stages(fragment)] void beginInvocationInterlock() { spirv_asm { OpBeginInvocationInterlockEXT }; }
[__stages(fragment)] void endInvocationInterlock() { spirv_asm { OpEndInvocationInterlockEXT }; }
