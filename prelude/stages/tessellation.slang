// The control points of a patch. A [__stage_handle] holds nothing: it stands for the varyings of the entry point's
// parameter of its type, and source/lower/stages/intrinsics.cpp implements its members.

[__stage_handle]
struct InputPatch<T, let N : int>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [__stage_intrinsic] get; }
}

[__stage_handle]
struct OutputPatch<T, let N : int>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [__stage_intrinsic] get; }
}
