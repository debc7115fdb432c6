// Tuples. The checker provides `_0`, `_1_0` and the other swizzles.

struct Tuple<each T>
{
    expand each T __elements;

    __init(expand each T elements) { __elements = elements; }
}

Tuple<expand each T> makeTuple<each T>(expand each T elements) { return Tuple<expand each T>(expand each elements); }

Tuple<expand each T, expand each U> concat<each T, each U>(Tuple<expand each T> first, Tuple<expand each U> second)
{
    return makeTuple(expand each first, expand each second);
}

/// Keeps the first difference: -1 if `a` is less, and 1 if it is greater.
void __compareInOrder<T : IComparable>(inout int order, T a, T b)
{
    if (order == 0 && !a.equals(b))
        order = a.lessThan(b) ? -1 : 1;
}

extension<each T : IComparable> Tuple<expand each T> : IComparable
{
    int __compare(This other)
    {
        int order = 0;
        expand __compareInOrder(order, each this, each other);
        return order;
    }
    bool equals(This other) { return __compare(other) == 0; }
    bool lessThan(This other) { return __compare(other) < 0; }
    bool lessThanOrEquals(This other) { return __compare(other) <= 0; }
}
