// What cooperative matrices and vectors have in common.

[__builtin_types(Signed, Unsigned, Float, StorageFloat, Scalar)] interface ICoopElement {}

/// Arithmetic works element by element. Comparison is lexicographic, over the elements that an invocation holds.
interface __ICooperative<T : ICoopElement> : IRWArray<T>
{
    This add(This other) { return __add(this, other); }
    This sub(This other) { return __subtract(this, other); }
    This mul(This other) { return __multiply(this, other); }
    This div(This other) { return __divide(this, other); }
    This mod(This other) { return __remainder(this, other); }
    This neg() { return __negate(this); }

    int __compare(This other)
    {
        int order = 0;
        for (int i = 0; i < getCount() && order == 0; ++i)
            __compareInOrder(order, this[i], other[i]);
        return order;
    }
    bool equals(This other) { return __compare(other) == 0; }
    bool lessThan(This other) { return __compare(other) < 0; }
    bool lessThanOrEquals(This other) { return __compare(other) <= 0; }

    [mutating] void fill(T value) { this = __splat<This>(value); }
    [mutating] void clear() { fill(T(0)); }
}

/// `bit` if `T` is a signed integer, for the operand that tells a product how to extend its inputs.
uint __ifSigned<T>(uint bit) { return T is __BuiltinSignedIntegerType ? bit : 0; }
