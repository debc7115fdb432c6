// The functions of GL_KHR_shader_subgroup, apart from its arithmetic, and of the extensions that came before it.

[__builtin_types(Bool, Signed, Unsigned, Float, Scalar, Vector)] interface __SubgroupValues {}

[__requires(GL_KHR_shader_subgroup_basic)] void subgroupBarrier() { spirv_asm { OpControlBarrier Subgroup Subgroup AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory }; }
[__requires(GL_KHR_shader_subgroup_basic)] void subgroupMemoryBarrier() { spirv_asm { OpMemoryBarrier Subgroup AcquireRelease|UniformMemory|WorkgroupMemory|ImageMemory }; }
[__requires(GL_KHR_shader_subgroup_basic)] void subgroupMemoryBarrierBuffer() { spirv_asm { OpMemoryBarrier Subgroup AcquireRelease|UniformMemory }; }
[__requires(GL_KHR_shader_subgroup_basic)] void subgroupMemoryBarrierImage() { spirv_asm { OpMemoryBarrier Subgroup AcquireRelease|ImageMemory }; }
[__requires(GL_KHR_shader_subgroup_basic), __stages(compute, mesh, task)] void subgroupMemoryBarrierShared() { spirv_asm { OpMemoryBarrier Subgroup AcquireRelease|WorkgroupMemory }; }
[__requires(GL_KHR_shader_subgroup_basic)] bool subgroupElect() { return WaveIsFirstLane(); }

[__requires(GL_KHR_shader_subgroup_vote)] bool subgroupAll(bool value) { return WaveActiveAllTrue(value); }
[__requires(GL_KHR_shader_subgroup_vote)] bool subgroupAny(bool value) { return WaveActiveAnyTrue(value); }
[__requires(GL_KHR_shader_subgroup_vote)] bool subgroupAllEqual<T : __SubgroupValues>(T value) { return WaveActiveAllEqual(value); }

[__requires(GL_KHR_shader_subgroup_ballot)] T subgroupBroadcast<T : __SubgroupValues>(T value, uint id) { return WaveBroadcastLaneAt(value, id); }
[__requires(GL_KHR_shader_subgroup_ballot)] T subgroupBroadcastFirst<T : __SubgroupValues>(T value) { return WaveReadLaneFirst(value); }
[__requires(GL_KHR_shader_subgroup_ballot)] uint4 subgroupBallot(bool value) { return WaveActiveBallot(value); }
[__requires(GL_KHR_shader_subgroup_ballot)] bool subgroupInverseBallot(uint4 value) { return spirv_asm { result : $$bool = OpGroupNonUniformInverseBallot Subgroup $value }; }
[__requires(GL_KHR_shader_subgroup_ballot)] bool subgroupBallotBitExtract(uint4 value, uint index) { return spirv_asm { result : $$bool = OpGroupNonUniformBallotBitExtract Subgroup $value $index }; }
[__requires(GL_KHR_shader_subgroup_ballot)] uint subgroupBallotBitCount(uint4 value) { return __countBallot(value, __Across.All); }
[__requires(GL_KHR_shader_subgroup_ballot)] uint subgroupBallotInclusiveBitCount(uint4 value) { return __countBallot(value, __Across.Inclusive); }
[__requires(GL_KHR_shader_subgroup_ballot)] uint subgroupBallotExclusiveBitCount(uint4 value) { return __countBallot(value, __Across.Exclusive); }
[__requires(GL_KHR_shader_subgroup_ballot)] uint subgroupBallotFindLSB(uint4 value) { return spirv_asm { result : $$uint = OpGroupNonUniformBallotFindLSB Subgroup $value }; }
[__requires(GL_KHR_shader_subgroup_ballot)] uint subgroupBallotFindMSB(uint4 value) { return spirv_asm { result : $$uint = OpGroupNonUniformBallotFindMSB Subgroup $value }; }

[__requires(GL_KHR_shader_subgroup_shuffle)] T subgroupShuffle<T : __SubgroupValues>(T value, uint id) { return WaveReadLaneAt(value, id); }
[__requires(GL_KHR_shader_subgroup_shuffle)] T subgroupShuffleXor<T : __SubgroupValues>(T value, uint mask) { return spirv_asm { result : $$T = OpGroupNonUniformShuffleXor Subgroup $value $mask }; }
[__requires(GL_KHR_shader_subgroup_shuffle_relative)] T subgroupShuffleUp<T : __SubgroupValues>(T value, uint delta) { return spirv_asm { result : $$T = OpGroupNonUniformShuffleUp Subgroup $value $delta }; }
[__requires(GL_KHR_shader_subgroup_shuffle_relative)] T subgroupShuffleDown<T : __SubgroupValues>(T value, uint delta) { return spirv_asm { result : $$T = OpGroupNonUniformShuffleDown Subgroup $value $delta }; }
[__requires(GL_KHR_shader_subgroup_rotate)] T subgroupRotate<T : __SubgroupValues>(T value, uint delta) { return WaveRotate(value, delta); }
[__requires(GL_KHR_shader_subgroup_rotate)] T subgroupClusteredRotate<T : __SubgroupValues>(T value, uint delta, constexpr uint clusterSize) { return WaveClusteredRotate(value, delta, clusterSize); }

[__requires(GL_KHR_shader_subgroup_quad)] T subgroupQuadBroadcast<T : __SubgroupValues>(T value, uint id) { return QuadReadLaneAt(value, id); }
[__requires(GL_KHR_shader_subgroup_quad)] T subgroupQuadSwapHorizontal<T : __SubgroupValues>(T value) { return QuadReadAcrossX(value); }
[__requires(GL_KHR_shader_subgroup_quad)] T subgroupQuadSwapVertical<T : __SubgroupValues>(T value) { return QuadReadAcrossY(value); }
[__requires(GL_KHR_shader_subgroup_quad)] T subgroupQuadSwapDiagonal<T : __SubgroupValues>(T value) { return QuadReadAcrossDiagonal(value); }
[__requires(GL_EXT_shader_quad_control)] bool subgroupQuadAll(bool value) { return __quadAll(value); }
[__requires(GL_EXT_shader_quad_control)] bool subgroupQuadAny(bool value) { return __quadAny(value); }

[__requires(GL_NV_shader_subgroup_partitioned)] uint4 subgroupPartitionNV<T : __SubgroupValues>(T value) { return WaveMatch(value); }

// The older votes and ballots have instructions of their own, which need no Vulkan 1.1.
bool anyInvocation(bool value) { return spirv_asm { result : $$bool = OpSubgroupAnyKHR $value }; }
[__requires(GL_ARB_shader_group_vote)] bool anyInvocationARB(bool value) { return anyInvocation(value); }
bool allInvocations(bool value) { return spirv_asm { result : $$bool = OpSubgroupAllKHR $value }; }
[__requires(GL_ARB_shader_group_vote)] bool allInvocationsARB(bool value) { return allInvocations(value); }
bool allInvocationsEqual(bool value) { return spirv_asm { result : $$bool = OpSubgroupAllEqualKHR $value }; }
[__requires(GL_ARB_shader_group_vote)] bool allInvocationsEqualARB(bool value) { return allInvocationsEqual(value); }
[__requires(GL_ARB_shader_ballot)] uint64_t ballotARB(bool value) { return bit_cast<uint64_t>(spirv_asm { result : $$uint4 = OpSubgroupBallotKHR $value }.xy); }
[__requires(GL_ARB_shader_ballot), __elementwise(Scalar)] T readInvocationARB<T : __SubgroupValues>(T value, uint index) { return spirv_asm { result : $$T = OpSubgroupReadInvocationKHR $value $index }; }
[__requires(GL_ARB_shader_ballot), __elementwise(Scalar)] T readFirstInvocationARB<T : __SubgroupValues>(T value) { return spirv_asm { result : $$T = OpSubgroupFirstInvocationKHR $value }; }
