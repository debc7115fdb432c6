//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -preserve-params
//TEST:SIMPLE(filecheck=SHIFT):-target spirv-asm -preserve-params -fvk-t-shift 10 all -fvk-t-shift 50 2 -fvk-u-shift 20 all -fvk-bind-globals 3 7

struct Material { float4 tint; StructuredBuffer<float> table; }

uniform float scale;
StructuredBuffer<float> automatic;
StructuredBuffer<float> registered : register(t1, space2);
[vk::binding(1)] RWStructuredBuffer<float> pinned;
RWStructuredBuffer<float> output;
ParameterBlock<Material> material;

[numthreads(1, 1, 1)]
void main() {}

// CHECK: OpDecorate %GlobalParams{{.*}} Binding 0
// CHECK: OpDecorate %automatic Binding 2
// CHECK: OpDecorate %registered DescriptorSet 2
// CHECK: OpDecorate %registered Binding 1
// CHECK: OpDecorate %pinned Binding 1
// CHECK: OpDecorate %output Binding 3
// CHECK: OpDecorate %material DescriptorSet 1
// CHECK: OpDecorate %material_table Binding 1

// SHIFT: OpDecorate %GlobalParams{{.*}} DescriptorSet 7
// SHIFT: OpDecorate %GlobalParams{{.*}} Binding 3
// SHIFT: OpDecorate %automatic Binding 10
// SHIFT: OpDecorate %registered Binding 51
// SHIFT: OpDecorate %pinned Binding 1
// SHIFT: OpDecorate %output Binding 20
// SHIFT: OpDecorate %material_table Binding 1
