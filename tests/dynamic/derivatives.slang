// Derivatives pass through a dispatched call.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

interface ICurve { [Differentiable] float at(float x); }
struct Square : ICurve { [Differentiable] float at(float x) { return x * x; } }
struct Cube : ICurve { [Differentiable] float at(float x) { return x * x * x; } }

[Differentiable]
float evaluate(int kind, float x)
{
    ICurve curve = Square();
    if (kind != 0)
        curve = Cube();
    return curve.at(x);
}

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    output[0] = int(fwd_diff(evaluate)(zero, diffPair(3.0, 1.0)).d); // CHECK: 6
    output[1] = int(fwd_diff(evaluate)(zero + 1, diffPair(3.0, 1.0)).d); // CHECK-NEXT: 27
    var x = diffPair(2.0);
    bwd_diff(evaluate)(zero + 1, x, 1.0);
    output[2] = int(x.d); // CHECK-NEXT: 12
}
