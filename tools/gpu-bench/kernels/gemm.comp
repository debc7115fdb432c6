#version 460
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(binding = 0) readonly buffer A { float16_t a[]; };
layout(binding = 1) readonly buffer B { float16_t b[]; };
layout(binding = 2) buffer C { float c[]; };

void main() {
    uint row = gl_WorkGroupID.y * BM, column = gl_WorkGroupID.x * BN;
    Clamped layoutA = clamped(size.x, size.z, 1), layoutB = clamped(size.z, size.y, 1);
    SUM(BM, BN) sum = SUM(BM, BN)(0.0);
    [[dont_unroll]] for (uint i = 0; i < size.z; i += BK) {
        FACTOR(BM, BK, gl_MatrixUseA) left;
        FACTOR(BK, BN, gl_MatrixUseB) right;
        coopMatLoadTensorNV(left, a, 0, sliceTensorLayoutNV(layoutA, row, BM, i, BK));
        coopMatLoadTensorNV(right, b, 0, sliceTensorLayoutNV(layoutB, i, BK, column, BN));
        sum = coopMatMulAdd(left, right, sum);
    }
    coopMatStoreTensorNV(sum, c, 0, sliceTensorLayoutNV(clamped(size.x, size.y, 1), row, BM, column, BN));
}
