// Among many overloads that each take another struct, every way of reaching one still works.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -DIMPLICIT
//TEST:SIMPLE(filecheck=NONE):-target spirv -DNONE

#define TEN(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7) F(n##8) F(n##9)
#define THIRTY(F) TEN(F, 1) TEN(F, 2) TEN(F, 3)

#define TAG(n) struct Tag##n { int value; }
THIRTY(TAG)
struct Derived : Tag21 {}
struct Sized<let N : int> {}
struct Wrapper
{
    int value;
#ifdef IMPLICIT
    [__implicit_conversion]
#endif
    __init(uint value) { this.value = int(value); }
}

#define FUNCTION(n) int pick(Tag##n tag, float scale) { return int(n * scale) + tag.value; }
int pick<let N : int>(Sized<N> sized, float scale) { return N; }
int pick(Wrapper wrapper, float scale) { return wrapper.value; }
int pick<each T>(bool first, expand each T rest) { return -countof(T); }
THIRTY(FUNCTION)
#define OPERATOR(n) int operator+(Tag##n tag, float offset) { return n + int(offset); }
THIRTY(OPERATOR)

struct Picker
{
    int base;
#define MEMBERS(n) __init(Tag##n tag) { base = n; } int pick(float scale, Tag##n tag) { return base + int(n * scale); }
    THIRTY(MEMBERS)
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=9)
RWStructuredBuffer<int> output;

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    Derived derived;
    derived.value = 1;
    output[0] = pick(Tag17(3), 2);
    output[1] = pick(derived, 2);
    output[2] = pick(Sized<5>(), 2);
    output[3] = pick(true, 1, 2.0, 3u);
#ifdef IMPLICIT
    output[4] = pick(8u, 2);
#else
    output[4] = pick(Wrapper(8), 2);
#endif
    output[5] = Tag32(0) + 4;
    output[6] = Picker(Tag25(0)).pick(2, Tag11(0));
    output[7] = Picker(derived).base;
    output[8] = id + 6;
#ifdef NONE
    // NONE: [[#@LINE+1]]:{{[0-9]+}}: error
    pick(Picker(derived), 2);
#endif
}

// CHECK: type:
// CHECK-NEXT: {{^}}37{{$}}
// CHECK-NEXT: {{^}}43{{$}}
// CHECK-NEXT: {{^}}5{{$}}
// CHECK-NEXT: {{^}}-3{{$}}
// CHECK-NEXT: {{^}}8{{$}}
// CHECK-NEXT: {{^}}36{{$}}
// CHECK-NEXT: {{^}}47{{$}}
// CHECK-NEXT: {{^}}21{{$}}
// CHECK-NEXT: {{^}}6{{$}}
