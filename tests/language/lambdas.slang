// A lambda captures values when it is made.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

int applyTwice(IFunc<int, int> f, int x) { return f(f(x)); }
int negate(int x) { return -x; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=2)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    int step = id + 5;
    let advance = (int x) => x + step;
    step = 100;
    output[0] = applyTwice(advance, 1);
    output[1] = applyTwice(negate, 7);
}

// CHECK: type:
// CHECK-NEXT: {{^}}11{{$}}
// CHECK-NEXT: {{^}}7{{$}}
