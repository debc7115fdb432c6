// Macros: arguments, pasting, variadic arguments, self-reference and conditions.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

#define PASTE(a, b) a##b
#define TWICE(f, x) f(f(x))
#define INCREMENT(x) ((x) + 1)
#define CALL(f, ...) f(__VA_ARGS__)
#define LONG_BODY 1 + \
    2
static const int counter = 40;
#define counter (counter + 2)

#if defined(PASTE) && !defined UNKNOWN && (1 << 4) > 15 && UNKNOWN == 0
#define CHOSEN 1
#elif 1 / 0
#error not reached
#endif

//TEST_INPUT: set output = out ubuffer(stride=4, count=6)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = PASTE(1, 2);
    output[1] = TWICE(INCREMENT, 5);
    output[2] = CALL(clamp, 9, 0, 4);
    output[3] = LONG_BODY;
    output[4] = counter;
    output[5] = CHOSEN;
}

// CHECK: type:
// CHECK-NEXT: {{^}}12{{$}}
// CHECK-NEXT: {{^}}7{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}3{{$}}
// CHECK-NEXT: {{^}}42{{$}}
// CHECK-NEXT: {{^}}1{{$}}
