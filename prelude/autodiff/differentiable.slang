// The types that have derivatives, and the pairs that carry them.

/// A struct that declares no `Differential` gets one from the compiler.
interface IDifferentiable
{
    associatedtype Differential : IDifferentiable;

    [Differentiable] static Differential dzero() { return __zeroDifferential<This>(); }
    [Differentiable] static Differential dadd(Differential a, Differential b) { return __addDifferentials<This>(a, b); }
}

/// A type that stands for a location. Its differential says where derivatives go, so it is an input in both modes.
interface IDifferentiablePtrType
{
    associatedtype Differential : IDifferentiablePtrType;
}

struct DifferentialPair<T : IDifferentiable> : IDifferentiable
{
    typealias Differential = DifferentialPair<T.Differential>;
    typealias DifferentialElementType = T.Differential;

    const T p;
    const T.Differential d;

    property v : T { get { return p; } }
    T getPrimal() { return p; }
    T.Differential getDifferential() { return d; }
}

struct DifferentialPtrPair<T : IDifferentiablePtrType> : IDifferentiablePtrType
{
    typealias Differential = DifferentialPtrPair<T.Differential>;
    typealias DifferentialElementType = T.Differential;

    const T p;
    const T.Differential d;

    property v : T { get { return p; } }
}

DifferentialPair<T> diffPair<T : IDifferentiable>(T primal, T.Differential differential) { return { primal, differential }; }
DifferentialPair<T> diffPair<T : IDifferentiable>(T primal) { return { primal, T.dzero() }; }

void updatePrimal<T : IDifferentiable>(inout DifferentialPair<T> pair, T primal) { pair = { primal, pair.d }; }
void updateDiff<T : IDifferentiable>(inout DifferentialPair<T> pair, T.Differential differential) { pair = { pair.p, differential }; }
void updatePair<T : IDifferentiable>(inout DifferentialPair<T> pair, T primal, T.Differential differential) { pair = { primal, differential }; }

/// The value without its derivative.
T detach<T>(no_diff T value) { return value; }

interface IDifferentiableMutatingFunc<Result : IDifferentiable, each Parameter : IDifferentiable> : IMutatingFunc<Result, expand each Parameter>
{
    [Differentiable, mutating] Result operator()(expand each Parameter arguments);
}

interface IDifferentiableFunc<Result : IDifferentiable, each Parameter : IDifferentiable>
    : IFunc<Result, expand each Parameter>, IDifferentiableMutatingFunc<Result, expand each Parameter>
{
    [Differentiable] Result operator()(expand each Parameter arguments);
}

// The compiler implements these two, in source/lower/autodiff/differentials.cpp.
T.Differential __zeroDifferential<T : IDifferentiable>();
T.Differential __addDifferentials<T : IDifferentiable>(T.Differential a, T.Differential b);

/// What a differential type has for its own `Differential`.
typealias __Itself<T> = T;
