// Task and mesh shaders. `out vertices T name[N]` is another spelling of `OutputVertices<T, N> name`, and so on.

[__stage_handle]
struct OutputVertices<T, let N : uint>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [__stage_intrinsic] [nonmutating] ref; }
}

[__stage_handle]
struct OutputIndices<T, let N : uint>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [__stage_intrinsic] [nonmutating] ref; }
}

[__stage_handle]
struct OutputPrimitives<T, let N : uint>
{
    __subscript<I : __BuiltinIntegerType>(I index) -> T { [__stage_intrinsic] [nonmutating] ref; }
}

void SetMeshOutputCounts(uint vertexCount, uint primitiveCount)
{
    spirv_asm { OpSetMeshOutputsEXT $vertexCount $primitiveCount };
}

/// Starts the mesh shaders, and ends the task shader. A `groupshared` payload reaches them without a copy.
[__stage_intrinsic] void DispatchMesh<P>(uint x, uint y, uint z, __constref P payload);
