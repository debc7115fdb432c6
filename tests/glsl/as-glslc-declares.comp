#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_cooperative_vector : require
// What tools and drivers read from a module is declared as glslc declares it.
//TEST:GLSLC(filecheck=CHECK):--target-env=vulkan1.2 -O -S -o -
// CHECK-DAG: OpCapability Int8
// CHECK-DAG: OpDecorate %gl_WorkGroupSize BuiltIn WorkgroupSize
// CHECK: %gl_WorkGroupSize = OpConstantComposite %v3uint %uint_64 %uint_1 %uint_1
// Shared variables come in the order of their first mention.
// CHECK: %inHelper = OpVariable
// CHECK: %early = OpVariable
// CHECK: %late = OpVariable

layout(local_size_x = 64) in;
layout(binding = 0) buffer Bytes { int8_t bytes[]; };
shared float late;
shared float early;
shared float inHelper;

float helper() { return inHelper; }

void main() {
    early = 1.0;
    late = helper();
    coopVecReduceSumAccumulateNV(coopvecNV<float16_t, 8>(late), bytes, 0);
}
