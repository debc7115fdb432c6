// Conversions that generic code asks for by name.

T[N] makeArrayFromElement<T, let N : int>(T element)
{
    T result[N];
    for (int i = 0; i < N; ++i)
        result[i] = element;
    return result;
}

extension<T> Optional<T>
{
    __implicit_conversion() __init<U>(Optional<U> other) where T(U) implicit
    {
        this = other.hasValue ? Optional<T>(T(other.value)) : Optional<T>();
    }
}
