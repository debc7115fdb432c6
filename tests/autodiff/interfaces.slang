//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

interface ICurve : IDifferentiable
{
    [Differentiable] float at(float x);
}

struct Line : ICurve
{
    float slope;
    [Differentiable] float at(float x) { return slope * x; }
}

struct Parabola : ICurve
{
    int sign;
    float factor;
    [Differentiable] float at(float x) { return sign * factor * x * x; }
}

[Differentiable]
float evaluate(int kind, float x)
{
    ICurve curve = Line(x);
    if (kind == 1)
        curve = Parabola(-1, x);
    return curve.at(x);
}

[Differentiable] float apply<F : IFunc<float, float>>(F f, float x) { return no_diff f(x) * x; }
[Differentiable] float applyDifferentiable(IDifferentiableFunc<float, float> f, float x) { return f(x); }

struct Cube : IDifferentiableFunc<float, float>
{
    [Differentiable] float operator()(float x) { return x * x * x; }
}

[numthreads(1, 1, 1)]
void computeMain()
{
    let zero = int(output[0]);
    var x = diffPair(3.0, 1.0);
    output[0] = fwd_diff(evaluate)(zero, x).d; // CHECK: {{^}}6.0
    output[1] = fwd_diff(evaluate)(zero + 1, x).d; // CHECK-NEXT: {{^}}-27.0
    output[2] = fwd_diff(apply)(Cube(), x).d; // CHECK-NEXT: {{^}}27.0
    output[3] = fwd_diff(applyDifferentiable)(Cube(), x).d; // CHECK-NEXT: {{^}}27.0
    bwd_diff(evaluate)(zero + 1, x, 2.0);
    output[4] = x.d; // CHECK-NEXT: {{^}}-54.0
}
