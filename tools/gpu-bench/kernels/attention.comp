#version 460
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"

layout(binding = 0) readonly buffer Q { float16_t q[]; };
layout(binding = 1) readonly buffer K { float16_t k[]; };
layout(binding = 2) readonly buffer V { float16_t v[]; };
layout(binding = 3) buffer O { float o[]; };

float higher(const in float a, const in float b) { return max(a, b); }
float added(const in float a, const in float b) { return a + b; }
float first(const in float a, const in float b) { return a; }
float higherOf(const in uint row, const in uint column, const in float a, const in float b) { return max(a, b); }
float exponential(const in uint row, const in uint column, const in float x) { return exp(x); }
float masked(const in uint row, const in uint column, const in float score, const in uint firstRow, const in uint firstKey) {
    return firstKey + column > firstRow + row ? -1e30 : score;
}

void main() {
    Clamped tensor = clamped(size.x, D, 1);
    tensorViewNV<2, false, 1, 0> transposed = createTensorViewNV(2, false, 1, 0);
    uint start = gl_WorkGroupID.x * size.x * D, firstRow = ((size.x - 1) / BR - gl_WorkGroupID.y) * BR;
    FACTOR(BR, D, gl_MatrixUseA) queries;
    coopMatLoadTensorNV(queries, q, start, sliceTensorLayoutNV(tensor, firstRow, BR, 0, D));
    SUM(BR, BC) highest = SUM(BR, BC)(-1e30), total = SUM(BR, BC)(0.0);
    SUM(BR, D) result = SUM(BR, D)(0.0), spread;
#ifndef NO_HINT
    [[dont_unroll]]
#endif
    for (uint firstKey = 0; firstKey < firstRow + BR; firstKey += BC) {
        FACTOR(D, BC, gl_MatrixUseB) keys;
        coopMatLoadTensorNV(keys, k, start, sliceTensorLayoutNV(tensor, firstKey, BC, 0, D), transposed);
        SUM(BR, BC) scores = coopMatMulAdd(queries, keys, SUM(BR, BC)(0.0)) * inversesqrt(float(D));
        if (firstKey + BC > firstRow) coopMatPerElementNV(scores, scores, masked, firstRow, firstKey);
        SUM(BR, BC) raised, weights, decay, rowSums;
        coopMatReduceNV(raised, scores, gl_CooperativeMatrixReduceRowNV, higher);
        coopMatPerElementNV(raised, highest, higherOf, raised);
        coopMatPerElementNV(weights, scores - raised, exponential);
        coopMatPerElementNV(decay, highest - raised, exponential);
        highest = raised;
        coopMatReduceNV(rowSums, weights, gl_CooperativeMatrixReduceRowNV, added);
        total = total * decay + rowSums;
        coopMatReduceNV(spread, decay, gl_CooperativeMatrixReduceRowNV, first);
        FACTOR(BC, D, gl_MatrixUseB) values;
        coopMatLoadTensorNV(values, v, start, sliceTensorLayoutNV(tensor, firstKey, BC, 0, D));
        result = coopMatMulAdd(FACTOR(BR, BC, gl_MatrixUseA)(weights), values, result * spread);
    }
    coopMatReduceNV(spread, total, gl_CooperativeMatrixReduceRowNV, first);
    coopMatStoreTensorNV(result / spread, o, start, sliceTensorLayoutNV(tensor, firstRow, BR, 0, D));
}
