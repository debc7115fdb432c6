#version 460
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(buffer_reference, std430, buffer_reference_align = 2) buffer Weights {
    float16_t scale;
    uint16_t nibbles[8];
};

layout(binding = 0) readonly buffer W { float16_t w[]; };
layout(binding = 1) readonly buffer X { float16_t x[]; };
layout(binding = 2) buffer C { float c[]; };

float16_t decodeWeight(const in Weights block, const in uint blockCoord[2], const in uint coordInBlock[2]) {
    uint i = coordInBlock[1];
    return float16_t(int(uint(block.nibbles[i / 4]) >> (i % 4 * 4) & 15) - 8) * block.scale;
}

void main() {
    uint row = gl_WorkGroupID.y * BM, column = gl_WorkGroupID.x * BN;
    Clamped layoutW = clamped(size.x, size.z, 32), layoutX = clamped(size.y, size.z, 1);
    tensorViewNV<2, false, 1, 0> transposed = createTensorViewNV(2, false, 1, 0);
    SUM(BM, BN) sum = SUM(BM, BN)(0.0);
    [[dont_unroll]] for (uint i = 0; i < size.z; i += BK) {
        FACTOR(BM, BK, gl_MatrixUseA) left;
        FACTOR(BK, BN, gl_MatrixUseB) right;
        coopMatLoadTensorNV(left, w, 0, sliceTensorLayoutNV(layoutW, row, BM, i, BK), decodeWeight);
        coopMatLoadTensorNV(right, x, 0, sliceTensorLayoutNV(layoutX, column, BN, i, BK), transposed);
        sum = coopMatMulAdd(left, right, sum);
    }
    coopMatStoreTensorNV(sum, c, 0, sliceTensorLayoutNV(clamped(size.x, size.y, 1), row, BM, column, BN));
}
