//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -render-feature cooperative-matrix
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -render-feature cooperative-matrix -Xslang -O2
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

// A product of cooperative matrices: every element is 8 * 2 * 3 + 1, and is then doubled.

layout(local_size_x = 8) in;

//TEST_INPUT:ubuffer(data=[0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { int results[]; };

#define Matrix(Use) coopmat<float16_t, gl_ScopeSubgroup, 8, 8, Use>
shared float16_t stored[64];

void main() {
    Matrix(gl_MatrixUseAccumulator) sum = coopMatMulAdd(Matrix(gl_MatrixUseA)(2.0), Matrix(gl_MatrixUseB)(3.0), Matrix(gl_MatrixUseAccumulator)(1.0));
    coopMatStore(sum * 2.0hf, stored, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    barrier();
    results[0] = int(stored[0]);
    results[1] = int(stored[63]);
}

// CHECK: {{^}}98{{$}}
// CHECK-NEXT: {{^}}98{{$}}
