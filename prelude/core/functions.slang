// Callable values. Lambdas and the names of functions conform to `IFunc`, which `functype` also spells.

interface IMutatingFunc<Result, each Parameter>
{
    [mutating] Result operator()(expand each Parameter arguments);
}

interface IFunc<Result, each Parameter> : IMutatingFunc<Result, expand each Parameter>
{
    Result operator()(expand each Parameter arguments);
}

/// As the result type of a function, whose last statement must be its only `return`: a call is the variable that the
/// function returns, and may be assigned to.
struct Ref<T> {}
