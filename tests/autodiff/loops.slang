//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

static uint calls = 0;
float nextFactor() { return float(++calls); }

// The factors are drawn once: the backward sweep reads them from the tape.
[Differentiable] float drawn(float x) { return x * nextFactor(); }
[Differentiable] float drawTwice(float x) { return drawn(drawn(x)); }

[Differentiable]
float triangle<let N : int>(float x)
{
    float product = 1.0;
    [ForceUnroll] for (int i = 1; i <= N; i *= 2)
        [ForceUnroll] for (int j = i; j > 0; --j)
            product *= x;
    return product;
}

[Differentiable]
float counted(float x)
{
    float product = 1.0;
    int i = 0;
    [ForceUnroll] while (i++ < 3)
        product *= x;
    int j = 5;
    [ForceUnroll] do
        product *= x;
    while (--j > 3);
    return product;
}

[Differentiable]
float search(float x, int limit)
{
    const int most = 8;
    outer: [MaxIters(most)] for (int i = 0; i < limit; ++i)
        for (int j = 0; j < 2; ++j)
        {
            x *= x;
            if (x > 100.0)
                break outer;
        }
    return x;
}

[Differentiable]
float wide(float x)
{
    float items[100];
    for (int i = 0; i < 100; ++i)
        items[i] = x * i;
    let copy = items;
    return copy[int(x) * 10] + copy[99];
}

[numthreads(1, 1, 1)]
void computeMain()
{
    var x = diffPair(2.0);
    bwd_diff(drawTwice)(x, 1.0);
    output[0] = x.d; // CHECK: {{^}}2.0
    bwd_diff(triangle<4>)(x, 1.0);
    output[1] = x.d; // CHECK-NEXT: {{^}}448.0
    bwd_diff(search)(x, 5, 1.0);
    output[2] = x.d; // CHECK-NEXT: {{^}}1024.0
    bwd_diff(wide)(x, 1.0);
    output[3] = x.d; // CHECK-NEXT: {{^}}119.0
    bwd_diff(counted)(x, 1.0);
    output[4] = x.d; // CHECK-NEXT: {{^}}80.0
}
