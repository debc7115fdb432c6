//TEST:GLSLC(filecheck=CHECK):-S -o - --target-env=vulkan1.3
#version 460
#extension GL_EXT_descriptor_heap : require

// Arrays of descriptors in the heap have no binding, and step by their own stride or by the device's.

layout(descriptor_heap, descriptor_stride = 64) buffer Counts { uint count; } counts[];
layout(descriptor_heap, r32ui) uniform uimage2D images[];

void main() { counts[gl_WorkGroupID.x].count = imageAtomicAdd(images[3], ivec2(0), 1u); }

// CHECK-NOT: Binding
// CHECK-DAG: BuiltIn ResourceHeapEXT
// CHECK-DAG: ArrayStrideIdEXT %uint_64
// CHECK-DAG: OpConstantSizeOfEXT
// CHECK-DAG: OpUntypedImageTexelPointerEXT
// CHECK-DAG: OpBufferPointerEXT
