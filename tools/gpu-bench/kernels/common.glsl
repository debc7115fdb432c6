#extension GL_EXT_buffer_reference : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = THREADS) in;
layout(push_constant) uniform Size { uvec3 size; };

#define FACTOR(rows, columns, use) coopmat<float16_t, gl_ScopeWorkgroup, rows, columns, use>
#define SUM(rows, columns) coopmat<float, gl_ScopeWorkgroup, rows, columns, gl_MatrixUseAccumulator>
#define Clamped tensorLayoutNV<2, gl_CooperativeMatrixClampModeConstantNV>

Clamped clamped(uint rows, uint columns, uint blockColumns) {
    Clamped tensor = createTensorLayoutNV(2, gl_CooperativeMatrixClampModeConstantNV);
    return setTensorLayoutDimensionNV(setTensorLayoutBlockSizeNV(tensor, 1, blockColumns), rows, columns);
}
