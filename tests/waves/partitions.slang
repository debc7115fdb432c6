//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry computeMain -stage compute
RWStructuredBuffer<uint> data;

// CHECK: OpExtension "SPV_NV_shader_subgroup_partitioned"
// CHECK: OpExecutionMode {{.*}} MaximallyReconvergesKHR
// CHECK: %[[MASK:[0-9]+]] = OpGroupNonUniformPartition
// CHECK: OpGroupNonUniformIAdd {{.*}} PartitionedExclusiveScan{{.*}} %[[MASK]]
// CHECK: OpGroupNonUniformQuadAnyKHR
[numthreads(32, 1, 1)]
void computeMain(uint i : SV_GroupIndex)
{
    data[i] = WaveMultiPrefixSum(1u, WaveMatch(data[i])) + uint(QuadAny(i == 0));
}
