// The Interlocked functions, which are relaxed and have device scope.

void InterlockedAdd<T : IAtomicable>(__ref T place, T value) { __atomicAdd(place, value); }
void InterlockedAdd<T : IAtomicable>(__ref T place, T value, out T original) { original = __atomicAdd(place, value); }
void InterlockedMin<T : IAtomicable>(__ref T place, T value) { __atomicMin(place, value); }
void InterlockedMin<T : IAtomicable>(__ref T place, T value, out T original) { original = __atomicMin(place, value); }
void InterlockedMax<T : IAtomicable>(__ref T place, T value) { __atomicMax(place, value); }
void InterlockedMax<T : IAtomicable>(__ref T place, T value, out T original) { original = __atomicMax(place, value); }
void InterlockedAnd<T : __BuiltinIntegerType>(__ref T place, T value) { __atomicAnd(place, value); }
void InterlockedAnd<T : __BuiltinIntegerType>(__ref T place, T value, out T original) { original = __atomicAnd(place, value); }
void InterlockedOr<T : __BuiltinIntegerType>(__ref T place, T value) { __atomicOr(place, value); }
void InterlockedOr<T : __BuiltinIntegerType>(__ref T place, T value, out T original) { original = __atomicOr(place, value); }
void InterlockedXor<T : __BuiltinIntegerType>(__ref T place, T value) { __atomicXor(place, value); }
void InterlockedXor<T : __BuiltinIntegerType>(__ref T place, T value, out T original) { original = __atomicXor(place, value); }
void InterlockedExchange<T : IAtomicable>(__ref T place, T value) { __atomicExchange(place, value); }
void InterlockedExchange<T : IAtomicable>(__ref T place, T value, out T original) { original = __atomicExchange(place, value); }

void InterlockedCompareStore<T : __BuiltinIntegerType>(__ref T place, T expected, T value) { __atomicCompareExchange(place, expected, value); }
void InterlockedCompareExchange<T : __BuiltinIntegerType>(__ref T place, T expected, T value, out T original)
{
    original = __atomicCompareExchange(place, expected, value);
}

extension<B : __IWritableBytes> B
{
    void InterlockedAdd(uint offset, uint value) { __atomicAdd(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedAdd(uint offset, uint value, out uint original) { original = __atomicAdd(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedMin(uint offset, uint value) { __atomicMin(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedMin(uint offset, uint value, out uint original) { original = __atomicMin(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedMax(uint offset, uint value) { __atomicMax(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedMax(uint offset, uint value, out uint original) { original = __atomicMax(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedAnd(uint offset, uint value) { __atomicAnd(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedAnd(uint offset, uint value, out uint original) { original = __atomicAnd(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedOr(uint offset, uint value) { __atomicOr(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedOr(uint offset, uint value, out uint original) { original = __atomicOr(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedXor(uint offset, uint value) { __atomicXor(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedXor(uint offset, uint value, out uint original) { original = __atomicXor(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedExchange(uint offset, uint value) { __atomicExchange(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedExchange(uint offset, uint value, out uint original) { original = __atomicExchange(__elementsOf<uint>(this)[offset / 4], value); }
    void InterlockedCompareStore(uint offset, uint expected, uint value) { __atomicCompareExchange(__elementsOf<uint>(this)[offset / 4], expected, value); }
    void InterlockedCompareExchange(uint offset, uint expected, uint value, out uint original)
    {
        original = __atomicCompareExchange(__elementsOf<uint>(this)[offset / 4], expected, value);
    }
}

extension<B : __IWritableBytes> B
{
    half InterlockedAddF16(uint offset, half value) { return __atomicAdd(__elementsOf<half>(this)[offset / sizeof(half)], value); }
    void InterlockedAddF16(uint offset, half value, out half original) { original = InterlockedAddF16(offset, value); }
    float InterlockedAddF32(uint offset, float value) { return __atomicAdd(__elementsOf<float>(this)[offset / sizeof(float)], value); }
    void InterlockedAddF32(uint offset, float value, out float original) { original = InterlockedAddF32(offset, value); }
    double InterlockedAddF64(uint offset, double value) { return __atomicAdd(__elementsOf<double>(this)[offset / sizeof(double)], value); }
    void InterlockedAddF64(uint offset, double value, out double original) { original = InterlockedAddF64(offset, value); }
    float InterlockedExchangeFloat(uint offset, float value) { return __atomicExchange(__elementsOf<float>(this)[offset / sizeof(float)], value); }
    void InterlockedExchangeFloat(uint offset, float value, out float original) { original = InterlockedExchangeFloat(offset, value); }

    /// Adds to the pair of halves around this one, for devices that have only the vector instruction.
    void InterlockedAddF16Emulated(uint offset, half value, out half original)
    {
        let isHigh = offset % 4 != 0;
        let pair = __atomicAdd(__elementsOf<half2>(this)[offset / 4], isHigh ? half2(0, value) : half2(value, 0));
        original = isHigh ? pair.y : pair.x;
    }

    void InterlockedCompareStoreFloatBitwise(uint offset, float expected, float value) { InterlockedCompareStore(offset, asuint(expected), asuint(value)); }
    void InterlockedCompareExchangeFloatBitwise(uint offset, float expected, float value, out float original)
    {
        original = asfloat(__atomicCompareExchange(__elementsOf<uint>(this)[offset / 4], asuint(expected), asuint(value)));
    }
}

extension<B : __IWritableBytes> B
{
    int64_t InterlockedAddI64(uint offset, int64_t value) { return __atomicAdd(__elementsOf<int64_t>(this)[offset / sizeof(int64_t)], value); }
    void InterlockedAddI64(uint offset, int64_t value, out int64_t original) { original = InterlockedAddI64(offset, value); }
    uint64_t InterlockedAddU64(uint offset, uint64_t value) { return __atomicAdd(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedAddU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedAddU64(offset, value); }
    uint64_t InterlockedAdd64(uint offset, uint64_t value) { return __atomicAdd(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedAdd64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedAdd64(offset, value); }
    uint64_t InterlockedMinU64(uint offset, uint64_t value) { return __atomicMin(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedMinU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedMinU64(offset, value); }
    uint64_t InterlockedMin64(uint offset, uint64_t value) { return __atomicMin(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedMin64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedMin64(offset, value); }
    uint64_t InterlockedMaxU64(uint offset, uint64_t value) { return __atomicMax(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedMaxU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedMaxU64(offset, value); }
    uint64_t InterlockedMax64(uint offset, uint64_t value) { return __atomicMax(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedMax64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedMax64(offset, value); }
    uint64_t InterlockedAndU64(uint offset, uint64_t value) { return __atomicAnd(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedAndU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedAndU64(offset, value); }
    uint64_t InterlockedAnd64(uint offset, uint64_t value) { return __atomicAnd(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedAnd64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedAnd64(offset, value); }
    uint64_t InterlockedOrU64(uint offset, uint64_t value) { return __atomicOr(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedOrU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedOrU64(offset, value); }
    uint64_t InterlockedOr64(uint offset, uint64_t value) { return __atomicOr(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedOr64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedOr64(offset, value); }
    uint64_t InterlockedXorU64(uint offset, uint64_t value) { return __atomicXor(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedXorU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedXorU64(offset, value); }
    uint64_t InterlockedXor64(uint offset, uint64_t value) { return __atomicXor(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedXor64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedXor64(offset, value); }
    uint64_t InterlockedExchangeU64(uint offset, uint64_t value) { return __atomicExchange(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedExchangeU64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedExchangeU64(offset, value); }
    uint64_t InterlockedExchange64(uint offset, uint64_t value) { return __atomicExchange(__elementsOf<uint64_t>(this)[offset / sizeof(uint64_t)], value); }
    void InterlockedExchange64(uint offset, uint64_t value, out uint64_t original) { original = InterlockedExchange64(offset, value); }
    int64_t InterlockedMin64(uint offset, int64_t value) { return __atomicMin(__elementsOf<int64_t>(this)[offset / sizeof(int64_t)], value); }
    void InterlockedMin64(uint offset, int64_t value, out int64_t original) { original = InterlockedMin64(offset, value); }
    int64_t InterlockedMax64(uint offset, int64_t value) { return __atomicMax(__elementsOf<int64_t>(this)[offset / sizeof(int64_t)], value); }
    void InterlockedMax64(uint offset, int64_t value, out int64_t original) { original = InterlockedMax64(offset, value); }

    void InterlockedCompareExchangeU64(uint offset, uint64_t expected, uint64_t value, out uint64_t original)
    {
        original = __atomicCompareExchange(__elementsOf<uint64_t>(this)[offset / 8], expected, value);
    }
    void InterlockedCompareExchange64(uint offset, uint64_t expected, uint64_t value, out uint64_t original) { InterlockedCompareExchangeU64(offset, expected, value, original); }
    void InterlockedCompareStore64(uint offset, uint64_t expected, uint64_t value) { __atomicCompareExchange(__elementsOf<uint64_t>(this)[offset / 8], expected, value); }
}
