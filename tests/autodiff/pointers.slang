//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

//TEST_INPUT:ubuffer(data=[1.0 2.0 3.0 4.0], stride=4):name=values
RWStructuredBuffer<float> values;
//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):name=gradients
RWStructuredBuffer<float> gradients;

struct View : IDifferentiablePtrType
{
    typealias Differential = View;
    RWStructuredBuffer<float> buffer;
    int start;

    [ForwardDerivative(nextForward)] View next() { return { buffer, start + 1 }; }
    static DifferentialPtrPair<View> nextForward(DifferentialPtrPair<View> view) { return { view.p.next(), view.d.next() }; }
}

[BackwardDerivative(firstBackward)] float first(View view) { return view.buffer[view.start]; }
void firstBackward(DifferentialPtrPair<View> view, float adjoint) { view.d.buffer[view.d.start] += adjoint; }

[Differentiable]
float sumOfSquares(View view)
{
    float sum = 0.0;
    for (int i = 0; i < 3; ++i)
    {
        sum += first(view) * first(view);
        view = view.next();
    }
    return sum;
}

[Differentiable] float lastOf(View views[2]) { return 5.0 * first(views[1]); }

[Differentiable]
float total(View view)
{
    View views[2] = { view, view.next().next().next() };
    return sumOfSquares(view) + lastOf(views);
}

[numthreads(1, 1, 1)]
void computeMain()
{
    bwd_diff(total)(DifferentialPtrPair<View>({ values, 0 }, { gradients, 0 }), 1.0);
    output[0] = gradients[0]; // CHECK: {{^}}2.0
    output[1] = gradients[1]; // CHECK-NEXT: {{^}}4.0
    output[2] = gradients[2]; // CHECK-NEXT: {{^}}6.0
    output[3] = gradients[3]; // CHECK-NEXT: {{^}}5.0
}
