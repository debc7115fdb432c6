// Among many overloads, the exact one wins, and conversions still apply.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

struct Tag<let N : int> {}
#define ONE(n) int pick(Tag<n> tag) { return n; }
#define TEN(n) ONE(n##0) ONE(n##1) ONE(n##2) ONE(n##3) ONE(n##4) ONE(n##5) ONE(n##6) ONE(n##7) ONE(n##8) ONE(n##9)
TEN(1) TEN(2) TEN(3)
int pick(float x) { return -1; }
int pick<T>(T[2] x) { return -2; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    int pair[2] = {};
    output[0] = pick(Tag<27>());
    output[1] = pick(1.0h);
    output[2] = pick(pair);
}

// CHECK: type:
// CHECK-NEXT: {{^}}27{{$}}
// CHECK-NEXT: {{^}}-1{{$}}
// CHECK-NEXT: {{^}}-2{{$}}
