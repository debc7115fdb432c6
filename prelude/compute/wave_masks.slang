// Wave operations in the style of CUDA. The mask must name the lanes that are active, of the first 32.

typealias WaveMask = uint;

WaveMask WaveGetActiveMask() { return WaveActiveBallot(true).x; }
WaveMask WaveGetConvergedMask() { return WaveActiveBallot(true).x; }
WaveMask WaveMaskBallot(WaveMask mask, bool condition) { return WaveActiveBallot(condition).x; }
WaveMask WaveMaskMatch<T : __Values>(WaveMask mask, T value) { return WaveMatch(value).x; }
bool WaveMaskIsFirstLane(WaveMask mask) { return WaveIsFirstLane(); }
bool WaveMaskAllTrue(WaveMask mask, bool condition) { return WaveActiveAllTrue(condition); }
bool WaveMaskAnyTrue(WaveMask mask, bool condition) { return WaveActiveAnyTrue(condition); }
bool WaveMaskAllEqual<T : __Values>(WaveMask mask, T value) { return WaveActiveAllTrue(all(value == WaveReadLaneFirst(value))); }
uint WaveMaskCountBits(WaveMask mask, bool condition) { return WaveActiveCountBits(condition); }
uint WaveMaskPrefixCountBits(WaveMask mask, bool condition) { return WavePrefixCountBits(condition); }
void GroupMemoryBarrierWithWaveMaskSync(WaveMask mask) { GroupMemoryBarrierWithWaveSync(); }
void AllMemoryBarrierWithWaveMaskSync(WaveMask mask) { AllMemoryBarrierWithWaveSync(); }

T WaveMaskReadLaneFirst<T : __Values>(WaveMask mask, T value) { return WaveReadLaneFirst(value); }
T WaveMaskReadLaneAt<T : __Values>(WaveMask mask, T value, uint lane) { return WaveReadLaneAt(value, lane); }
T WaveMaskShuffle<T : __Values>(WaveMask mask, T value, uint lane) { return WaveReadLaneAt(value, lane); }
T WaveMaskBroadcastLaneAt<T : __Values>(WaveMask mask, T value, uint lane) { return WaveBroadcastLaneAt(value, lane); }

T WaveMaskSum<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Add, __Across.All, value); }
T WaveMaskProduct<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Multiply, __Across.All, value); }
T WaveMaskMin<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Min, __Across.All, value); }
T WaveMaskMax<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Max, __Across.All, value); }
T WaveMaskBitAnd<T : __Logicals>(WaveMask mask, T value) { return __combine(__Combine.And, __Across.All, value); }
T WaveMaskBitOr<T : __Logicals>(WaveMask mask, T value) { return __combine(__Combine.Or, __Across.All, value); }
T WaveMaskBitXor<T : __Logicals>(WaveMask mask, T value) { return __combine(__Combine.Xor, __Across.All, value); }

T WaveMaskPrefixSum<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Add, __Across.Exclusive, value); }
T WaveMaskPrefixProduct<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Multiply, __Across.Exclusive, value); }
T WaveMaskPrefixMin<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Min, __Across.Exclusive, value); }
T WaveMaskPrefixMax<T : __Numbers>(WaveMask mask, T value) { return __combine(__Combine.Max, __Across.Exclusive, value); }
T WaveMaskPrefixBitAnd<T : __Logicals>(WaveMask mask, T value) { return __combine(__Combine.And, __Across.Exclusive, value); }
T WaveMaskPrefixBitOr<T : __Logicals>(WaveMask mask, T value) { return __combine(__Combine.Or, __Across.Exclusive, value); }
T WaveMaskPrefixBitXor<T : __Logicals>(WaveMask mask, T value) { return __combine(__Combine.Xor, __Across.Exclusive, value); }
