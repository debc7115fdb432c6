// Operations on partitions of a wave. Each lane passes the mask of the lanes in its own partition.

uint4 WaveMatch<T : __Values>(T value)
{
    return spirv_asm
    {
        OpExtension "SPV_NV_shader_subgroup_partitioned";
        result : $$uint4 = OpGroupNonUniformPartitionEXT $value
    };
}

uint4 WaveMatch<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> value)
{
    uint4 lanes = WaveMatch(value[0]);
    $for (row in Range(1, R))
        lanes &= WaveMatch(value[row]);
    return lanes;
}

uint WaveMultiPrefixCountBits(bool condition, uint4 mask) { return __countBallot(WaveActiveBallot(condition) & mask, __Across.Exclusive); }

T WaveMultiSum<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.Partition, value, mask); }
T WaveMultiProduct<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.Partition, value, mask); }
T WaveMultiMin<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.Partition, value, mask); }
T WaveMultiMax<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.Partition, value, mask); }
T WaveMultiBitAnd<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.And, __Across.Partition, value, mask); }
T WaveMultiBitOr<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.Partition, value, mask); }
T WaveMultiBitXor<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.Partition, value, mask); }

T WaveMultiPrefixSum<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixProduct<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixMin<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixMax<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixBitAnd<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.And, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixBitOr<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixBitXor<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.PartitionExclusive, value, mask); }

T WaveMultiPrefixInclusiveSum<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.PartitionInclusive, value, mask); }
T WaveMultiPrefixInclusiveProduct<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.PartitionInclusive, value, mask); }
T WaveMultiPrefixInclusiveMin<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.PartitionInclusive, value, mask); }
T WaveMultiPrefixInclusiveMax<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.PartitionInclusive, value, mask); }
T WaveMultiPrefixInclusiveBitAnd<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.And, __Across.PartitionInclusive, value, mask); }
T WaveMultiPrefixInclusiveBitOr<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.PartitionInclusive, value, mask); }
T WaveMultiPrefixInclusiveBitXor<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.PartitionInclusive, value, mask); }

T WaveMultiPrefixExclusiveSum<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Add, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixExclusiveProduct<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Multiply, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixExclusiveMin<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Min, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixExclusiveMax<T : __Numbers>(T value, uint4 mask) { return __combine(__Combine.Max, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixExclusiveBitAnd<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.And, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixExclusiveBitOr<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Or, __Across.PartitionExclusive, value, mask); }
T WaveMultiPrefixExclusiveBitXor<T : __Logicals>(T value, uint4 mask) { return __combine(__Combine.Xor, __Across.PartitionExclusive, value, mask); }
