// Matrices of SPV_NV_cooperative_matrix, which have no use, and whose integers take their signedness from their types.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate cooperative-matrix -subgroup-size 8
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_integer_cooperative_matrix : require

layout(local_size_x = 32) in;

// The rows 1 -2 3 4 and 0 1 0 -1.
//TEST_INPUT: ubuffer(data=[0x0403FE01 0xFF000100], stride=4):name=Bytes
layout(binding = 0) buffer Bytes { uint bytes[]; };
//TEST_INPUT: ubuffer(stride=4, count=4):out,name=Results
layout(binding = 1) buffer Results { int results[]; };

void main()
{
    icoopmatNV<8, gl_ScopeSubgroup, 2, 4> a;
    icoopmatNV<8, gl_ScopeSubgroup, 4, 2> transposed;
    coopMatLoadNV(a, bytes, 0, 1, false);
    coopMatLoadNV(transposed, bytes, 0, 1, true);
    // CHECK: {{^}}130{{$}}
    // CHECK-NEXT: {{^}}94{{$}}
    // CHECK-NEXT: {{^}}94{{$}}
    // CHECK-NEXT: {{^}}102{{$}}
    coopMatStoreNV(coopMatMulAddNV(a, transposed, icoopmatNV<32, gl_ScopeSubgroup, 2, 2>(100)), results, 0, 2, false);
}
