// Reductions and scans over a subgroup, its clusters and its partitions.

[__builtin_types(Signed, Unsigned, Float, Scalar, Vector)] interface __SubgroupNumbers {}
[__builtin_types(Bool, Signed, Unsigned, Scalar, Vector)] interface __SubgroupBits {}

[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupAdd<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Add, __Across.All, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupMul<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Multiply, __Across.All, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupMin<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Min, __Across.All, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupMax<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Max, __Across.All, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupAnd<T : __SubgroupBits>(T value) { return __combine(__Combine.And, __Across.All, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupOr<T : __SubgroupBits>(T value) { return __combine(__Combine.Or, __Across.All, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupXor<T : __SubgroupBits>(T value) { return __combine(__Combine.Xor, __Across.All, value); }

[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveAdd<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Add, __Across.Inclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveMul<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Multiply, __Across.Inclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveMin<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Min, __Across.Inclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveMax<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Max, __Across.Inclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveAnd<T : __SubgroupBits>(T value) { return __combine(__Combine.And, __Across.Inclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveOr<T : __SubgroupBits>(T value) { return __combine(__Combine.Or, __Across.Inclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupInclusiveXor<T : __SubgroupBits>(T value) { return __combine(__Combine.Xor, __Across.Inclusive, value); }

[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveAdd<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Add, __Across.Exclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveMul<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Multiply, __Across.Exclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveMin<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Min, __Across.Exclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveMax<T : __SubgroupNumbers>(T value) { return __combine(__Combine.Max, __Across.Exclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveAnd<T : __SubgroupBits>(T value) { return __combine(__Combine.And, __Across.Exclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveOr<T : __SubgroupBits>(T value) { return __combine(__Combine.Or, __Across.Exclusive, value); }
[__requires(GL_KHR_shader_subgroup_arithmetic)] T subgroupExclusiveXor<T : __SubgroupBits>(T value) { return __combine(__Combine.Xor, __Across.Exclusive, value); }

[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredAdd<T : __SubgroupNumbers>(T value, constexpr uint size) { return __combine(__Combine.Add, __Across.Cluster, value, size); }
[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredMul<T : __SubgroupNumbers>(T value, constexpr uint size) { return __combine(__Combine.Multiply, __Across.Cluster, value, size); }
[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredMin<T : __SubgroupNumbers>(T value, constexpr uint size) { return __combine(__Combine.Min, __Across.Cluster, value, size); }
[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredMax<T : __SubgroupNumbers>(T value, constexpr uint size) { return __combine(__Combine.Max, __Across.Cluster, value, size); }
[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredAnd<T : __SubgroupBits>(T value, constexpr uint size) { return __combine(__Combine.And, __Across.Cluster, value, size); }
[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredOr<T : __SubgroupBits>(T value, constexpr uint size) { return __combine(__Combine.Or, __Across.Cluster, value, size); }
[__requires(GL_KHR_shader_subgroup_clustered)] T subgroupClusteredXor<T : __SubgroupBits>(T value, constexpr uint size) { return __combine(__Combine.Xor, __Across.Cluster, value, size); }

[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedAddNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.Partition, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedMulNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.Partition, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedMinNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.Partition, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedMaxNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.Partition, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedAndNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.And, __Across.Partition, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedOrNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.Partition, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedXorNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.Partition, value, mask); }

[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveAddNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.PartitionInclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveMulNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.PartitionInclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveMinNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.PartitionInclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveMaxNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.PartitionInclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveAndNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.And, __Across.PartitionInclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveOrNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.PartitionInclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedInclusiveXorNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.PartitionInclusive, value, mask); }

[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveAddNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.PartitionExclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveMulNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.PartitionExclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveMinNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.PartitionExclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveMaxNV<T : __SubgroupNumbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.PartitionExclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveAndNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.And, __Across.PartitionExclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveOrNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.PartitionExclusive, value, mask); }
[__requires(GL_NV_shader_subgroup_partitioned)] T subgroupPartitionedExclusiveXorNV<T : __SubgroupBits>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.PartitionExclusive, value, mask); }
