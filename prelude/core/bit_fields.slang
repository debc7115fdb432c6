// How a bit field of type `T` is read from, and written to, the unsigned integer that holds it.

struct __BitRange<T, let offset : int, let width : int> {}

extension<Storage : __BuiltinIntegerType> Storage
{
    __subscript<T : __BuiltinLogicalType, let offset : int, let width : int>(__BitRange<T, offset, width> range) -> T
    {
        get
        {
            // Shifting the field to the top and back extends its sign.
            let unused = 8 * sizeof(T) - width;
            let bits = this >> offset & __lowBits<Storage>(width);
            return T is __BuiltinSignedIntegerType && width != 0 ? T(T(bits) << unused >> unused) : T(bits);
        }
        set
        {
            let mask = __lowBits<Storage>(width) << offset;
            this = this & ~mask | Storage(newValue) << offset & mask;
        }
    }
}

T __lowBits<T : __BuiltinIntegerType>(int count) { return ~(~T(0) << count); }
