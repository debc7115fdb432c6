//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

float plain(float x) { return 2.0 * x; }

struct Counter
{
    int count;
    [mutating] void add(float x) { count += int(x); }
}

struct Shape : IDifferentiable
{
    float size;
    [Differentiable] float area(float k) { return k * size * size; }
    [Differentiable, NoDiffThis] float frozenArea(float k) { return k * size * size; }
    property float half { [Differentiable] get { return size / 2; } [Differentiable] set { size = 2 * newValue; } }
}

[TreatAsDifferentiable] float trivial(float x) { return x * x; }
[Differentiable] float scaled(no_diff float k, float x) { return k * x; }
[Differentiable] no_diff float level(float x) { return x; }
[Differentiable] void square(float x, no_diff out float constant, out float y) { constant = detach(x); y = x * x; }

[Differentiable]
float expressions(float x)
{
    Counter counter = { 0 };
    no_diff counter.add(x);
    no_diff float held = x;
    held += x;
    return x * (no_diff plain(x) + detach(x) + trivial(x) + level(x) + held + counter.count);
}

[Differentiable]
float parameters(float x)
{
    float constant, y;
    square(x, constant, y);
    return scaled(x, x) + constant * y;
}

[Differentiable]
float methods(float x)
{
    Shape shape;
    shape.half = x;
    return shape.area(1.0) + shape.frozenArea(x) + shape.half;
}

[Differentiable]
float reassigned(float x)
{
    let y = x * x;
    x = detach(x);
    output[0] = x;
    return y + plain(x);
}

[numthreads(1, 1, 1)]
void computeMain()
{
    let x = diffPair(3.0, 1.0);
    output[0] = fwd_diff(reassigned)(x).d; // CHECK: {{^}}6.0
    output[1] = fwd_diff(expressions)(x).d; // CHECK-NEXT: {{^}}30.0
    output[2] = fwd_diff(parameters)(x).d; // CHECK-NEXT: {{^}}21.0
    output[3] = fwd_diff(methods)(x).d; // CHECK-NEXT: {{^}}61.0
    var y = x;
    bwd_diff(expressions)(y, 1.0);
    output[4] = y.d; // CHECK-NEXT: {{^}}30.0
    bwd_diff(parameters)(y, 1.0);
    output[5] = y.d; // CHECK-NEXT: {{^}}21.0
    bwd_diff(methods)(y, 1.0);
    output[6] = y.d; // CHECK-NEXT: {{^}}61.0
}
