// Callable values. Lambdas and the names of functions conform to `IFunc`, which `functype` also spells.

interface IMutatingFunc<Result, each Parameter>
{
    [mutating] Result operator()(expand each Parameter arguments);
}

interface IFunc<Result, each Parameter> : IMutatingFunc<Result, expand each Parameter>
{
    Result operator()(expand each Parameter arguments);
}
