//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

struct Plain : IDifferentiable { float a; float2 b; }
struct Mixed : IDifferentiable { int count; float weights[2]; no_diff float scale; Plain inner; }
struct Box<T : IDifferentiable, U> : IDifferentiable { T kept; U ignored; }

struct Slope : IDifferentiable { float rise; }
struct Point : IDifferentiable
{
    typealias Differential = Slope;
    [DerivativeMember(Differential.rise)] float height;
}

[Differentiable]
float weigh(Mixed m) { return m.count * m.scale * m.weights[1] * m.inner.b.y; }

[Differentiable]
T twice<T : IDifferentiable>(T x, out T copy) { copy = x; return x; }

[Differentiable]
float open(Box<float, float> box) { return box.kept * box.ignored; }

[Differentiable]
Point lift(Point p) { return { p.height * p.height }; }

[Differentiable]
Tuple<float, float> swap(Tuple<float, float> pair, Optional<float> factor)
{
    return makeTuple(pair._1 * factor.value, pair._0);
}

[numthreads(1, 1, 1)]
void computeMain()
{
    Mixed m = { 2, { 1.0, 3.0 }, 10.0, { 0.0, float2(0.0, 5.0) } };
    var dm = diffPair(m);
    bwd_diff(weigh)(dm, 1.0);
    output[0] = dm.d.weights[1]; // CHECK: {{^}}100.0
    output[1] = dm.d.inner.b.y; // CHECK-NEXT: {{^}}60.0
    output[2] = Mixed.dadd(dm.d, Mixed.dadd(dm.d, Mixed.dzero())).weights[1]; // CHECK-NEXT: {{^}}200.0

    var both = diffPair(Plain(1.0, float2(2.0)));
    bwd_diff(twice)(both, Plain(1.0, float2(0.0)), Plain(6.0, float2(0.0)));
    output[3] = both.d.a; // CHECK-NEXT: {{^}}7.0

    output[4] = fwd_diff(open)(diffPair(Box<float, float>(2.0, 3.0), { 1.0 })).d; // CHECK-NEXT: {{^}}3.0
    output[5] = fwd_diff(lift)(diffPair(Point(3.0), Slope(2.0))).d.rise; // CHECK-NEXT: {{^}}12.0

    var pair = diffPair(makeTuple(2.0, 3.0));
    var factor = diffPair(Optional<float>(4.0));
    bwd_diff(swap)(pair, factor, makeTuple(1.0, 7.0));
    output[6] = pair.d._0; // CHECK-NEXT: {{^}}7.0
    output[7] = factor.d.value; // CHECK-NEXT: {{^}}3.0
}
