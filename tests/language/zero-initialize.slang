// With -zero-initialize, what has no initial value is zero.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -zero-initialize
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -zero-initialize -Xslang -O2

struct Pair { int a; int b = 3; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=1)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    Pair pair;
    int values[3];
    output[0] = pair.a + pair.b + values[id + 1];
}

// CHECK: type:
// CHECK-NEXT: {{^}}3{{$}}
