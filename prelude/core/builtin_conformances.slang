// How scalars, vectors, matrices and enums conform to the standard interfaces.

/// A vector or matrix is ordered by its first element.
extension<T : __Values> T : IComparable, IDefaultInitializable
{
    bool equals(T other) { return all(this == other); }
    bool lessThan(T other) { return __elementOf(T)(this) < __elementOf(T)(other); }
    bool lessThanOrEquals(T other) { return __elementOf(T)(this) <= __elementOf(T)(other); }
}

extension<T : __Numbers> T : IArithmetic
{
    T add(T other) { return this + other; }
    T sub(T other) { return this - other; }
    T mul(T other) { return this * other; }
    T div(T other) { return this / other; }
    T mod(T other) { return this % other; }
    T neg() { return -this; }
}

extension<T : __Logicals> T : ILogical
{
    T shl(int amount) { return this << amount; }
    T shr(int amount) { return this >> amount; }
    T bitAnd(T other) { return this & other; }
    T bitOr(T other) { return this | other; }
    T bitXor(T other) { return this ^ other; }
    T bitNot() { return ~this; }
    T and(T other) { return T(this && other); }
    T or(T other) { return T(this || other); }
    T not() { return T(!this); }
}

extension<T : __Integers> T : IInteger
{
    int toInt() { return int(this); }
    int64_t toInt64() { return int64_t(this); }
    uint toUInt() { return uint(this); }
    uint64_t toUInt64() { return uint64_t(this); }
}

extension<T : __Floats> T : IFloat
{
    float toFloat() { return float(this); }
    T scale<S : __BuiltinFloatingPointType>(S factor) { return this * T(factor); }
}

extension<T : __EnumType> T : ILogical
{
    bool equals(T other) { return this == other; }
    bool lessThan(T other) { return this < other; }
    bool lessThanOrEquals(T other) { return this <= other; }
    T shl(int amount) { return T(int64_t(this) << amount); }
    T shr(int amount) { return T(int64_t(this) >> amount); }
    T bitAnd(T other) { return this & other; }
    T bitOr(T other) { return this | other; }
    T bitXor(T other) { return this ^ other; }
    T bitNot() { return T(~int64_t(this)); }
    T and(T other) { return T(bool(this) && bool(other)); }
    T or(T other) { return T(bool(this) || bool(other)); }
    T not() { return T(!bool(this)); }
}

extension<T : __BuiltinArithmeticType> T : IRangedValue
{
    static const T maxValue = __largest<T>();
    static const T minValue = T is __Floats ? -__largest<T>() : __hasSignedIntegers<T>() ? -__largest<T>() - T(1) : T(0);
}

T __largest<T : __BuiltinArithmeticType>()
{
    return T is half ? T(65504.0) : T is float ? T(0x1.fffffep127) : T is double ? T(0x1.fffffffffffffp1023l)
        : T(0xFFFFFFFFFFFFFFFFull >> (64 - 8 * sizeof(T) + int(__hasSignedIntegers<T>())));
}

T __realCast<T : __BuiltinType, U : __BuiltinType>(U value) { return T(value); }
T __intCast<T : __BuiltinType, U : __BuiltinType>(U value) { return T(value); }
T __default<T>() { return {}; }
T __int_cast<T : __BuiltinType, U : __BuiltinType>(U value) { return T(value); }
T __slang_noop_cast<T, U>(U value) { return bit_cast<T>(value); }
void unused<T>(inout T value) {}

bool __isFloat<T>() { return T is __Floats; }
bool __isSignedInt<T>() { return T is __BuiltinSignedIntegerType; }
bool __isUnsignedInt<T>() { return T is __BuiltinIntegerType && !__isSignedInt<T>(); }
bool __isInt<T>() { return T is __BuiltinIntegerType; }
bool __isBool<T>() { return T is bool; }

extension<T : __BuiltinFloatingPointType> T
{
    static T getPi() { return T(3.14159265358979323846l); }
}
