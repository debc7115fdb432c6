// Where a geometry shader sends its vertices.

[__stage_handle]
struct PointStream<T>
{
    [__stage_intrinsic] void Append(T vertex);
    void RestartStrip() { spirv_asm { OpEndPrimitive }; }
}

[__stage_handle]
struct LineStream<T>
{
    [__stage_intrinsic] void Append(T vertex);
    void RestartStrip() { spirv_asm { OpEndPrimitive }; }
}

[__stage_handle]
struct TriangleStream<T>
{
    [__stage_intrinsic] void Append(T vertex);
    void RestartStrip() { spirv_asm { OpEndPrimitive }; }
}
