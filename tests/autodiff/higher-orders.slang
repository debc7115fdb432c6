//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

[Differentiable]
float fourth(float x)
{
    float product = 1.0;
    for (int i = 0; i < 4; ++i)
        product *= x;
    return product;
}

[Differentiable] float slope(float x) { return fwd_diff(fourth)(diffPair(x, 1.0)).d; }
[Differentiable] float curvature(float x) { return fwd_diff(slope)(diffPair(x, 1.0)).d; }

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = fwd_diff(fwd_diff(fourth))(diffPair(diffPair(2.0, 1.0), diffPair(1.0, 0.0))).d.d; // CHECK: {{^}}48.0
    output[1] = fwd_diff(curvature)(diffPair(3.0, 1.0)).d; // CHECK-NEXT: {{^}}72.0
    var x = diffPair(3.0);
    bwd_diff(slope)(x, 1.0);
    output[2] = x.d; // CHECK-NEXT: {{^}}108.0
    bwd_diff(curvature)(x, 1.0);
    output[3] = x.d; // CHECK-NEXT: {{^}}72.0
}
