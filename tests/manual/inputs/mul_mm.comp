#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> tile;
    coopMatLoad(tile, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(tile * 2.0, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
