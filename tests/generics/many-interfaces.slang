// A type with a long list of interfaces conforms to each, and to their bases. Its namespace is opened many times.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:SIMPLE(filecheck=OTHER):-target spirv -DOTHER

#define TEN(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7) F(n##8) F(n##9)
#define TWENTY(F) TEN(F, 1) TEN(F, 2)

interface IBase<T> { T base(); }
interface ILast<T> : IBase<T> {}
interface IOther {}
#define INTERFACE(n) namespace many { interface I##n { int get##n(); } int use##n<T : I##n>(T t) { return t.get##n(); } }
TWENTY(INTERFACE)

#define LIST(n) many::I##n,
#define METHOD(n) int get##n() { return n; }
struct All<let N : int> : TWENTY(LIST) ILast<int>
{
    TWENTY(METHOD)
    int base() { return N; }
}

int useBase<T : IBase<int>>(T t) { return t.base(); }
int useOther<T : IOther>(T t) { return 0; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<int> output;

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = many::use10(All<1>());
    output[1] = many::use29(All<2>());
    output[2] = useBase(All<7>());
#ifdef OTHER
    // OTHER: [[#@LINE+1]]:{{[0-9]+}}: error{{.*}}IOther
    useOther(All<1>());
#endif
}

// CHECK: type:
// CHECK-NEXT: {{^}}10{{$}}
// CHECK-NEXT: {{^}}29{{$}}
// CHECK-NEXT: {{^}}7{{$}}
