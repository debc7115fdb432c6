//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

// Each custom derivative is wrong on purpose, to tell it from the derived one.
[ForwardDerivative(tenfoldForward), BackwardDerivative(tenfoldBackward)]
T tenfold<T : __BuiltinFloatingPointType>(T x) { return x; }
DifferentialPair<T> tenfoldForward<T : __BuiltinFloatingPointType>(DifferentialPair<T> x) { return { x.p, x.d * T(10) }; }
void tenfoldBackward<T : __BuiltinFloatingPointType>(inout DifferentialPair<T> x, T adjoint) { updateDiff(x, adjoint * T(20)); }

struct Table
{
    float entry;
    float read(float x) { return entry * x; }
    [BackwardDerivativeOf(read)] void readBackward(inout DifferentialPair<float> x, float adjoint) { updateDiff(x, -entry * adjoint); }
}

float fast(float x) { return x; }
[PrimalSubstituteOf(fast), Differentiable] float reference(float x) { return x * x * x; }

float twice(float x) { return 2.0 * x; }
__func_extension fwd_diff(twice)(DifferentialPair<float> x) -> DifferentialPair<float> { return { twice(x.p), 7.0 * x.d }; }

struct Kept
{
    float value;
    void operator()(out float gradient, float adjoint) { gradient = value * adjoint; }
}
__func_extension __apply(twice)(float x) -> Tuple<float, Kept> { return makeTuple(twice(x), Kept(x + 1.0)); }

[Differentiable] float generic(float x) { return tenfold(x * x); }
[Differentiable] float member(Table table, float x) { return table.read(x); }
[Differentiable] float substituted(float x) { return fast(x); }
[Differentiable] float extended(float x) { return twice(x); }

[numthreads(1, 1, 1)]
void computeMain()
{
    var x = diffPair(3.0, 1.0);
    output[0] = fwd_diff(generic)(x).d; // CHECK: {{^}}60.0
    output[1] = fwd_diff(substituted)(x).d; // CHECK-NEXT: {{^}}27.0
    output[2] = substituted(3.0); // CHECK-NEXT: {{^}}3.0
    output[3] = fwd_diff(extended)(x).d; // CHECK-NEXT: {{^}}7.0
    bwd_diff(generic)(x, 1.0);
    output[4] = x.d; // CHECK-NEXT: {{^}}120.0
    bwd_diff(member)(Table(5.0), x, 1.0);
    output[5] = x.d; // CHECK-NEXT: {{^}}-5.0
    bwd_diff(extended)(x, 2.0);
    output[6] = x.d; // CHECK-NEXT: {{^}}8.0
}
