// Values that may be absent, at run time or at compile time.

struct __None {}
static const __None none = {};

[__wraps]
struct Optional<T>
{
    const T value;
    const bool hasValue;

    __init() { value = __zero<T>(); hasValue = false; }
    __implicit_conversion() __init(__None absent) { this = {}; }
    __implicit_conversion() __init(T present) { value = present; hasValue = true; }
}

T __zero<T>() { return ((T[1])0)[0]; }

bool operator==<T>(Optional<T> optional, __None absent) { return !optional.hasValue; }
bool operator==<T>(__None absent, Optional<T> optional) { return !optional.hasValue; }
bool operator!=<T>(Optional<T> optional, __None absent) { return optional.hasValue; }
bool operator!=<T>(__None absent, Optional<T> optional) { return optional.hasValue; }

/// Takes no space unless `condition` holds.
struct Conditional<T, let condition : bool>
{
    T __storage[int(condition)];

    __implicit_conversion() __init(T present) { set(present); }
    __implicit_conversion() __init(Optional<T> optional) { set(optional.value); }

    property hasValue : bool { get { return condition; } }
    property value : T { get { return __storage[0]; } }
    Optional<T> get() { return condition ? Optional<T>(value) : Optional<T>(); }
    [mutating] void set(T present)
    {
        if (condition)
            __storage[0] = present;
    }
}

extension<T> Optional<T>
{
    __implicit_conversion() __init<let condition : bool>(Conditional<T, condition> conditional) { this = conditional.get(); }
}
