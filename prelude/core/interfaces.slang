// The standard interfaces of numbers, and the operators on the types that conform to them.

interface IComparable
{
    bool equals(This other);
    bool lessThan(This other);
    bool lessThanOrEquals(This other);
}

interface IRangedValue
{
    static const This maxValue;
    static const This minValue;
}

interface IArithmetic : IComparable
{
    This add(This other);
    This sub(This other);
    This mul(This other);
    This div(This other);
    This mod(This other);
    This neg();
    __init(int value);
}

interface ILogical : IComparable
{
    This shl(int amount);
    This shr(int amount);
    This bitAnd(This other);
    This bitOr(This other);
    This bitXor(This other);
    This bitNot();
    This and(This other);
    This or(This other);
    This not();
    __init(int value);
}

interface IInteger : IArithmetic, ILogical
{
    int toInt();
    int64_t toInt64();
    uint toUInt();
    uint64_t toUInt64();
    __init(int64_t value);
}

interface IFloat : IArithmetic, IDifferentiable
{
    float toFloat();
    This scale<S : __BuiltinFloatingPointType>(S factor);
    __init(float value);
}

interface IDefaultInitializable
{
    __init();
}

bool operator==<T : IComparable>(T a, T b) { return a.equals(b); }
bool operator!=<T : IComparable>(T a, T b) { return !a.equals(b); }
bool operator< <T : IComparable>(T a, T b) { return a.lessThan(b); }
bool operator<=<T : IComparable>(T a, T b) { return a.lessThanOrEquals(b); }
bool operator> <T : IComparable>(T a, T b) { return b.lessThan(a); }
bool operator>=<T : IComparable>(T a, T b) { return b.lessThanOrEquals(a); }

T operator+<T : IArithmetic>(T a, T b) { return a.add(b); }
T operator-<T : IArithmetic>(T a, T b) { return a.sub(b); }
T operator*<T : IArithmetic>(T a, T b) { return a.mul(b); }
T operator/<T : IArithmetic>(T a, T b) { return a.div(b); }
T operator%<T : IArithmetic>(T a, T b) { return a.mod(b); }
T operator-<T : IArithmetic>(T value) { return value.neg(); }
T operator+<T : IArithmetic>(T value) { return value; }

T operator<< <T : ILogical>(T value, int amount) { return value.shl(amount); }
T operator>> <T : ILogical>(T value, int amount) { return value.shr(amount); }
T operator&<T : ILogical>(T a, T b) { return a.bitAnd(b); }
T operator|<T : ILogical>(T a, T b) { return a.bitOr(b); }
T operator^<T : ILogical>(T a, T b) { return a.bitXor(b); }
T operator&&<T : ILogical>(T a, T b) { return a.and(b); }
T operator||<T : ILogical>(T a, T b) { return a.or(b); }
T operator~<T : ILogical>(T value) { return value.bitNot(); }
T operator!<T : ILogical>(T value) { return value.not(); }
