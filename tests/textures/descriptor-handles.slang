//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry computeMain -stage compute
//TEST:SIMPLE(filecheck=HEAP):-target spirv-asm -entry computeMain -stage compute -capability spvDescriptorHeapEXT -spirv-sampler-heap-stride 32
uniform Sampler2D.Handle albedo;
uniform RWStructuredBuffer<float4>.Handle results;

// CHECK-DAG: OpMemberDecorate %GlobalParams 1 Offset 8
// CHECK-DAG: OpDecorate %descriptorHeap{{.*}} DescriptorSet 1
// CHECK-DAG: OpDecorate %descriptorHeap{{.*}} Binding 0
// CHECK-DAG: OpDecorate %descriptorHeap{{.*}} Binding 1
// CHECK-DAG: OpDecorate %descriptorHeap{{.*}} Binding 2
// CHECK-DAG: OpDecorate {{.*}} NonUniform
// HEAP-DAG: BuiltIn ResourceHeapEXT
// HEAP-DAG: BuiltIn SamplerHeapEXT
// HEAP-DAG: ArrayStrideIdEXT %uint_32
// HEAP-DAG: OpBufferPointerEXT
[numthreads(1, 1, 1)]
void computeMain(uint i : SV_GroupIndex)
{
    Texture2D texture = ResourceDescriptorHeap[uint2(albedo).y];
    SamplerState sampler = SamplerDescriptorHeap[i];
    results[i] = nonuniform(albedo).SampleLevel(float2(0), 0) + texture.SampleLevel(sampler, float2(0), 0);
}
