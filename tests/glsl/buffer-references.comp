//TEST:GLSLC(filecheck=CHECK):-S -o - --target-env=vulkan1.2 -O
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

// A reference may be used before its block is defined, steps by its aligned size, and passes its alignment on.

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430, buffer_reference_align = 32) buffer Node { Node next; int first; int second; vec4 color; int last; };
layout(push_constant) uniform Root { Node root; };

void main() { root.next[3].color = vec4(root.first + root.second); }

// CHECK-DAG: OpMemberDecorate %Node 3 Offset 16
// CHECK-DAG: OpConstant %long 192
// CHECK: OpLoad {{.*}} Aligned 32
// CHECK: OpLoad %int {{.*}} Aligned 8
// CHECK: OpLoad %int {{.*}} Aligned 4
// CHECK: OpStore {{.*}} Aligned 16
