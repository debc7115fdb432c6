// The differentials of the built-in types.

extension<T : __Floats> T : IDifferentiable
{
    typealias Differential = T;
}

extension<T : IDifferentiable, let N : int> T[N] : IDifferentiable
{
    typealias Differential = T.Differential[N];
}

extension<T : IDifferentiablePtrType, let N : int> T[N] : IDifferentiablePtrType
{
    typealias Differential = T.Differential[N];
}

extension<each T : IDifferentiable> Tuple<expand each T> : IDifferentiable
{
    typealias Differential = Tuple<expand (each T).Differential>;
}

/// An absent differential counts as zero.
extension<T : IDifferentiable> Optional<T> : IDifferentiable
{
    typealias Differential = Optional<T.Differential>;

    static Differential dadd(Differential a, Differential b)
    {
        return a.hasValue && b.hasValue ? Differential(T.dadd(a.value, b.value)) : a.hasValue ? a : b;
    }
}

extension<T : __BuiltinFloatingPointType, let N : int> CoopVec<T, N> : IDifferentiable
{
    typealias Differential = CoopVec<T, N>;
}
