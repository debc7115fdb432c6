// Inputs of a fragment shader before interpolation.

/// The value of a `nointerpolation` or `pervertex` input at one of the three vertices.
[__stage_intrinsic] T GetAttributeAtVertex<T>(__constref T attribute, uint vertex);
