// Operations across the active lanes of a wave, which Vulkan calls a subgroup.

uint WaveGetLaneCount() { return spirv_asm { result : $$uint = OpLoad builtin(SubgroupSize : uint) }; }
uint WaveGetLaneIndex() { return spirv_asm { result : $$uint = OpLoad builtin(SubgroupLocalInvocationId : uint) }; }
uint WaveGetNumWaves() { return spirv_asm { result : $$uint = OpLoad builtin(NumSubgroups : uint) }; }
uint WaveGetWaveIndex() { return spirv_asm { result : $$uint = OpLoad builtin(SubgroupId : uint) }; }
uint4 WaveGetLaneEqMask() { return spirv_asm { result : $$uint4 = OpLoad builtin(SubgroupEqMask : uint4) }; }
uint4 WaveGetLaneGeMask() { return spirv_asm { result : $$uint4 = OpLoad builtin(SubgroupGeMask : uint4) }; }
uint4 WaveGetLaneGtMask() { return spirv_asm { result : $$uint4 = OpLoad builtin(SubgroupGtMask : uint4) }; }
uint4 WaveGetLaneLeMask() { return spirv_asm { result : $$uint4 = OpLoad builtin(SubgroupLeMask : uint4) }; }
uint4 WaveGetLaneLtMask() { return spirv_asm { result : $$uint4 = OpLoad builtin(SubgroupLtMask : uint4) }; }

[__stages(compute, mesh, task)] uint3 WorkgroupCount() { return spirv_asm { result : $$uint3 = OpLoad builtin(NumWorkgroups : uint3) }; }

bool WaveIsFirstLane() { return spirv_asm { result : $$bool = OpGroupNonUniformElect Subgroup }; }
bool WaveActiveAllTrue(bool condition) { return spirv_asm { result : $$bool = OpGroupNonUniformAll Subgroup $condition }; }
bool WaveActiveAnyTrue(bool condition) { return spirv_asm { result : $$bool = OpGroupNonUniformAny Subgroup $condition }; }
uint4 WaveActiveBallot(bool condition) { return spirv_asm { result : $$uint4 = OpGroupNonUniformBallot Subgroup $condition }; }
uint WaveActiveCountBits(bool condition) { return __countBallot(WaveActiveBallot(condition), __Across.All); }
uint WavePrefixCountBits(bool condition) { return __countBallot(WaveActiveBallot(condition), __Across.Exclusive); }
uint4 WaveGetActiveMulti() { return WaveActiveBallot(true); }
uint4 WaveGetConvergedMulti() { return WaveActiveBallot(true); }

bool WaveActiveAllEqual<T : __Values>(T value) { return spirv_asm { result : $$bool = OpGroupNonUniformAllEqual Subgroup $value }; }
bool WaveActiveAllEqual<T : __BuiltinType, let R : int, let C : int>(matrix<T, R, C> value)
{
    return WaveActiveAllTrue(all(value == WaveReadLaneFirst(value)));
}

[__elementwise] T WaveReadLaneFirst<T : __Values>(T value) { return spirv_asm { result : $$T = OpGroupNonUniformBroadcastFirst Subgroup $value }; }
[__elementwise] T WaveReadLaneAt<T : __Values>(T value, uint lane) { return spirv_asm { result : $$T = OpGroupNonUniformShuffle Subgroup $value $lane }; }
[__elementwise] T WaveBroadcastLaneAt<T : __Values>(T value, uint lane) { return spirv_asm { result : $$T = OpGroupNonUniformBroadcast Subgroup $value $lane }; }
T WaveShuffle<T : __Values>(T value, uint lane) { return WaveReadLaneAt(value, lane); }
[__elementwise] T WaveRotate<T : __Values>(T value, uint delta) { return spirv_asm { result : $$T = OpGroupNonUniformRotateKHR Subgroup $value $delta }; }
[__elementwise] T WaveClusteredRotate<T : __Values>(T value, uint delta, constexpr uint clusterSize)
{
    return spirv_asm { result : $$T = OpGroupNonUniformRotateKHR Subgroup $value $delta $clusterSize };
}

T WaveActiveSum<T : __Numbers>(T value) { return __combine(__Combine.Add, __Across.All, value); }
T WaveActiveProduct<T : __Numbers>(T value) { return __combine(__Combine.Multiply, __Across.All, value); }
T WaveActiveMin<T : __Numbers>(T value) { return __combine(__Combine.Min, __Across.All, value); }
T WaveActiveMax<T : __Numbers>(T value) { return __combine(__Combine.Max, __Across.All, value); }
T WaveActiveBitAnd<T : __Logicals>(T value) { return __combine(__Combine.And, __Across.All, value); }
T WaveActiveBitOr<T : __Logicals>(T value) { return __combine(__Combine.Or, __Across.All, value); }
T WaveActiveBitXor<T : __Logicals>(T value) { return __combine(__Combine.Xor, __Across.All, value); }

// A prefix leaves out the lane's own value.
T WavePrefixSum<T : __Numbers>(T value) { return __combine(__Combine.Add, __Across.Exclusive, value); }
T WavePrefixProduct<T : __Numbers>(T value) { return __combine(__Combine.Multiply, __Across.Exclusive, value); }
T WavePrefixMin<T : __Numbers>(T value) { return __combine(__Combine.Min, __Across.Exclusive, value); }
T WavePrefixMax<T : __Numbers>(T value) { return __combine(__Combine.Max, __Across.Exclusive, value); }
T WavePrefixBitAnd<T : __Logicals>(T value) { return __combine(__Combine.And, __Across.Exclusive, value); }
T WavePrefixBitOr<T : __Logicals>(T value) { return __combine(__Combine.Or, __Across.Exclusive, value); }
T WavePrefixBitXor<T : __Logicals>(T value) { return __combine(__Combine.Xor, __Across.Exclusive, value); }

[__elementwise] T QuadReadLaneAt<T : __Values>(T value, uint lane) { return spirv_asm { result : $$T = OpGroupNonUniformQuadBroadcast Subgroup $value $lane }; }
[__elementwise] T QuadReadAcrossX<T : __Values>(T value) { return spirv_asm { result : $$T = OpGroupNonUniformQuadSwap Subgroup $value 0 }; }
[__elementwise] T QuadReadAcrossY<T : __Values>(T value) { return spirv_asm { result : $$T = OpGroupNonUniformQuadSwap Subgroup $value 1 }; }
[__elementwise] T QuadReadAcrossDiagonal<T : __Values>(T value) { return spirv_asm { result : $$T = OpGroupNonUniformQuadSwap Subgroup $value 2 }; }

bool __quadAll(bool condition) { return spirv_asm { result : $$bool = OpGroupNonUniformQuadAllKHR $condition }; }
bool __quadAny(bool condition) { return spirv_asm { result : $$bool = OpGroupNonUniformQuadAnyKHR $condition }; }

/// HLSL's quad votes count helper lanes, and need the four lanes to stay together.
void __keepQuadsWhole()
{
    spirv_asm
    {
        OpExecutionMode __entryPoint MaximallyReconvergesKHR;
        OpExecutionMode __entryPoint QuadDerivativesKHR;
    };
}

bool QuadAll(bool condition)
{
    __keepQuadsWhole();
    return __quadAll(condition);
}

bool QuadAny(bool condition)
{
    __keepQuadsWhole();
    return __quadAny(condition);
}
