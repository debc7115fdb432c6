// Values that are only ever accessed atomically.

enum MemoryOrder { Relaxed, Acquire, Release, AcquireRelease, SeqCst }

[__builtin_types(Signed, Unsigned, Float, Scalar, Vector)] interface IAtomicable {}
typealias IArithmeticAtomicable = IAtomicable;
[__builtin_types(Signed, Unsigned, Scalar)] interface IBitAtomicable {}

/// SPIR-V's semantics for an order, over buffers, groupshared memory and images. Vulkan has nothing stronger than
/// acquiring what an operation reads and releasing what it writes.
uint __semanticsOf(MemoryOrder order, bool reads = true, bool writes = true)
{
    let acquires = reads && order != MemoryOrder.Relaxed && order != MemoryOrder.Release;
    let releases = writes && order != MemoryOrder.Relaxed && order != MemoryOrder.Acquire;
    return acquires && releases ? 0x948 : acquires ? 0x942 : releases ? 0x944 : 0;
}

struct Atomic<T : IAtomicable>
{
    T __value;

    [__implicit_conversion] __init(T value) { __value = value; }
    [constref] T load(MemoryOrder order = MemoryOrder.Relaxed) { return __atomicLoad(__value, 1, __semanticsOf(order, true, false)); }
    [mutating] void store(T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomicStore(__value, value, 1, __semanticsOf(order, false, true)); }
    [mutating] T compareExchange(T expected, T value, MemoryOrder order = MemoryOrder.Relaxed, MemoryOrder failureOrder = MemoryOrder.Relaxed)
    {
        static_assert(T is __BuiltinIntegerType, "Vulkan can compare and exchange only integers");
        return __atomicCompareExchange(__value, expected, value, 1, __semanticsOf(order), __semanticsOf(failureOrder, true, false));
    }

    [mutating] T exchange(T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicExchange(__value, value, 1, __semanticsOf(order)); }
    [mutating] T add(T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicAdd(__value, value, 1, __semanticsOf(order)); }
    [mutating] T sub(T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicAdd(__value, -value, 1, __semanticsOf(order)); }
    [mutating] T min(T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicMin(__value, value, 1, __semanticsOf(order)); }
    [mutating] T max(T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicMax(__value, value, 1, __semanticsOf(order)); }
    [mutating] T and(T value, MemoryOrder order = MemoryOrder.Relaxed) where T : IBitAtomicable { return __atomicAnd(__value, value, 1, __semanticsOf(order)); }
    [mutating] T or(T value, MemoryOrder order = MemoryOrder.Relaxed) where T : IBitAtomicable { return __atomicOr(__value, value, 1, __semanticsOf(order)); }
    [mutating] T xor(T value, MemoryOrder order = MemoryOrder.Relaxed) where T : IBitAtomicable { return __atomicXor(__value, value, 1, __semanticsOf(order)); }
    [mutating] T increment(MemoryOrder order = MemoryOrder.Relaxed) { return add(T(1), order); }
    [mutating] T decrement(MemoryOrder order = MemoryOrder.Relaxed) { return sub(T(1), order); }
}

/// The same operations, without their results.
extension<T : IAtomicable> Atomic<T>
{
    [mutating] void reduceAdd(T value, MemoryOrder order = MemoryOrder.Relaxed) { add(value, order); }
    [mutating] void reduceSub(T value, MemoryOrder order = MemoryOrder.Relaxed) { sub(value, order); }
    [mutating] void reduceMin(T value, MemoryOrder order = MemoryOrder.Relaxed) { min(value, order); }
    [mutating] void reduceMax(T value, MemoryOrder order = MemoryOrder.Relaxed) { max(value, order); }
    [mutating] void reduceAnd(T value, MemoryOrder order = MemoryOrder.Relaxed) where T : IBitAtomicable { and(value, order); }
    [mutating] void reduceOr(T value, MemoryOrder order = MemoryOrder.Relaxed) where T : IBitAtomicable { or(value, order); }
    [mutating] void reduceXor(T value, MemoryOrder order = MemoryOrder.Relaxed) where T : IBitAtomicable { xor(value, order); }
    [mutating] void reduceInc(MemoryOrder order = MemoryOrder.Relaxed) { increment(order); }
    [mutating] void reduceDec(MemoryOrder order = MemoryOrder.Relaxed) { decrement(order); }
}

// An operator gives what it would on a plain number.
T operator+=<T : IAtomicable>(__ref Atomic<T> place, T value) { return place.add(value) + value; }
T operator-=<T : IAtomicable>(__ref Atomic<T> place, T value) { return place.sub(value) - value; }
T operator&=<T : IBitAtomicable>(__ref Atomic<T> place, T value) { return place.and(value) & value; }
T operator|=<T : IBitAtomicable>(__ref Atomic<T> place, T value) { return place.or(value) | value; }
T operator^=<T : IBitAtomicable>(__ref Atomic<T> place, T value) { return place.xor(value) ^ value; }
__prefix T operator++<T : IAtomicable>(__ref Atomic<T> place) { return place.increment() + T(1); }
__postfix T operator++<T : IAtomicable>(__ref Atomic<T> place) { return place.increment(); }
__prefix T operator--<T : IAtomicable>(__ref Atomic<T> place) { return place.decrement() - T(1); }
__postfix T operator--<T : IAtomicable>(__ref Atomic<T> place) { return place.decrement(); }

// The same operations on ordinary memory.
T __atomic_add<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicAdd(place, value, 1, __semanticsOf(order)); }
T __atomic_sub<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicAdd(place, -value, 1, __semanticsOf(order)); }
T __atomic_min<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicMin(place, value, 1, __semanticsOf(order)); }
T __atomic_max<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicMax(place, value, 1, __semanticsOf(order)); }
T __atomic_and<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicAnd(place, value, 1, __semanticsOf(order)); }
T __atomic_or<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicOr(place, value, 1, __semanticsOf(order)); }
T __atomic_xor<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { return __atomicXor(place, value, 1, __semanticsOf(order)); }
void __atomic_reduce_add<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_add(place, value, order); }
void __atomic_reduce_sub<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_sub(place, value, order); }
void __atomic_reduce_min<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_min(place, value, order); }
void __atomic_reduce_max<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_max(place, value, order); }
void __atomic_reduce_and<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_and(place, value, order); }
void __atomic_reduce_or<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_or(place, value, order); }
void __atomic_reduce_xor<T : IAtomicable>(__ref T place, T value, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_xor(place, value, order); }
void __atomic_reduce_inc<T : IAtomicable>(__ref T place, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_add(place, T(1), order); }
void __atomic_reduce_dec<T : IAtomicable>(__ref T place, MemoryOrder order = MemoryOrder.Relaxed) { __atomic_sub(place, T(1), order); }
