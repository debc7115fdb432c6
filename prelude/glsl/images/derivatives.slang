// Derivatives and interpolation.

[__stages(fragment, compute, mesh, task)] T dFdx<T : __FloatVectors>(T p) { return ddx(p); }
[__stages(fragment, compute, mesh, task)] T dFdxCoarse<T : __FloatVectors>(T p) { return ddx_coarse(p); }
[__stages(fragment, compute, mesh, task)] T dFdxFine<T : __FloatVectors>(T p) { return ddx_fine(p); }
[__stages(fragment, compute, mesh, task)] T dFdy<T : __FloatVectors>(T p) { return ddy(p); }
[__stages(fragment, compute, mesh, task)] T dFdyCoarse<T : __FloatVectors>(T p) { return ddy_coarse(p); }
[__stages(fragment, compute, mesh, task)] T dFdyFine<T : __FloatVectors>(T p) { return ddy_fine(p); }
[__stages(fragment, compute, mesh, task)] T fwidthCoarse<T : __FloatVectors>(T p) { return fwidth_coarse(p); }
[__stages(fragment, compute, mesh, task)] T fwidthFine<T : __FloatVectors>(T p) { return fwidth_fine(p); }

[__stages(fragment)] T interpolateAtCentroid<T : __FloatVectors>(__constref T input) { return EvaluateAttributeAtCentroid(input); }
[__stages(fragment)] T interpolateAtSample<T : __FloatVectors>(__constref T input, int sample) { return EvaluateAttributeAtSample(input, uint(sample)); }
[__stages(fragment)] T interpolateAtOffset<T : __FloatVectors>(__constref T input, float2 offset) { return __interpolateAtOffset(input, offset); }
[__stages(fragment)] T interpolateAtOffset<T : __FloatVectors>(__constref T input, double2 offset) { return __interpolateAtOffset(input, float2(offset)); }
