// The Interlocked functions, which are relaxed and have device scope.

void InterlockedAdd<T : __BuiltinArithmeticType>(__ref T place, T value) { __atomicAdd(place, value); }
void InterlockedAdd<T : __BuiltinArithmeticType>(__ref T place, T value, out T original) { original = __atomicAdd(place, value); }
void InterlockedMin<T : __BuiltinArithmeticType>(__ref T place, T value) { __atomicMin(place, value); }
void InterlockedMin<T : __BuiltinArithmeticType>(__ref T place, T value, out T original) { original = __atomicMin(place, value); }
void InterlockedMax<T : __BuiltinArithmeticType>(__ref T place, T value) { __atomicMax(place, value); }
void InterlockedMax<T : __BuiltinArithmeticType>(__ref T place, T value, out T original) { original = __atomicMax(place, value); }
void InterlockedAnd<T : __BuiltinIntegerType>(__ref T place, T value) { __atomicAnd(place, value); }
void InterlockedAnd<T : __BuiltinIntegerType>(__ref T place, T value, out T original) { original = __atomicAnd(place, value); }
void InterlockedOr<T : __BuiltinIntegerType>(__ref T place, T value) { __atomicOr(place, value); }
void InterlockedOr<T : __BuiltinIntegerType>(__ref T place, T value, out T original) { original = __atomicOr(place, value); }
void InterlockedXor<T : __BuiltinIntegerType>(__ref T place, T value) { __atomicXor(place, value); }
void InterlockedXor<T : __BuiltinIntegerType>(__ref T place, T value, out T original) { original = __atomicXor(place, value); }
void InterlockedExchange<T : __BuiltinArithmeticType>(__ref T place, T value) { __atomicExchange(place, value); }
void InterlockedExchange<T : __BuiltinArithmeticType>(__ref T place, T value, out T original) { original = __atomicExchange(place, value); }

void InterlockedCompareStore<T : __BuiltinIntegerType>(__ref T place, T expected, T value) { __atomicCompareExchange(place, expected, value); }
void InterlockedCompareExchange<T : __BuiltinIntegerType>(__ref T place, T expected, T value, out T original)
{
    original = __atomicCompareExchange(place, expected, value);
}

extension RWByteAddressBuffer
{
    void InterlockedAdd(uint offset, uint value) { __atomicAdd(__words[offset / 4], value); }
    void InterlockedAdd(uint offset, uint value, out uint original) { original = __atomicAdd(__words[offset / 4], value); }
    void InterlockedMin(uint offset, uint value) { __atomicMin(__words[offset / 4], value); }
    void InterlockedMin(uint offset, uint value, out uint original) { original = __atomicMin(__words[offset / 4], value); }
    void InterlockedMax(uint offset, uint value) { __atomicMax(__words[offset / 4], value); }
    void InterlockedMax(uint offset, uint value, out uint original) { original = __atomicMax(__words[offset / 4], value); }
    void InterlockedAnd(uint offset, uint value) { __atomicAnd(__words[offset / 4], value); }
    void InterlockedAnd(uint offset, uint value, out uint original) { original = __atomicAnd(__words[offset / 4], value); }
    void InterlockedOr(uint offset, uint value) { __atomicOr(__words[offset / 4], value); }
    void InterlockedOr(uint offset, uint value, out uint original) { original = __atomicOr(__words[offset / 4], value); }
    void InterlockedXor(uint offset, uint value) { __atomicXor(__words[offset / 4], value); }
    void InterlockedXor(uint offset, uint value, out uint original) { original = __atomicXor(__words[offset / 4], value); }
    void InterlockedExchange(uint offset, uint value) { __atomicExchange(__words[offset / 4], value); }
    void InterlockedExchange(uint offset, uint value, out uint original) { original = __atomicExchange(__words[offset / 4], value); }
    void InterlockedCompareStore(uint offset, uint expected, uint value) { __atomicCompareExchange(__words[offset / 4], expected, value); }
    void InterlockedCompareExchange(uint offset, uint expected, uint value, out uint original)
    {
        original = __atomicCompareExchange(__words[offset / 4], expected, value);
    }

    void InterlockedAddF32(uint offset, float value) { __atomicAdd(__elementsOf<float>(this)[offset / 4], value); }
    void InterlockedAddF32(uint offset, float value, out float original) { original = __atomicAdd(__elementsOf<float>(this)[offset / 4], value); }
}
