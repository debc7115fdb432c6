// Many variables and many exits would need a value for each pair, so those variables stay in memory.
//TEST:SIMPLE(filecheck=WIDE):-target spirv-asm -O2
// WIDE-COUNT-100: OpVariable %_ptr_Function_int

//TEST:COMPARE_COMPUTE(filecheck-buffer=SUM):-vk -output-using-type -Xslang -O2
// The first 42 are counted before the loop is left.
// SUM: type: int
// SUM-NEXT: {{^}}42{{$}}
//TEST_INPUT: ubuffer(data=[142], stride=4):out,name=output
RWStructuredBuffer<int> output;

#define TEN(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) F(n##5) F(n##6) F(n##7) F(n##8) F(n##9)
#define HUNDRED(F) TEN(F, 10) TEN(F, 11) TEN(F, 12) TEN(F, 13) TEN(F, 14) TEN(F, 15) TEN(F, 16) TEN(F, 17) TEN(F, 18) TEN(F, 19)
#define DECLARE(n) int count##n = 0;
#define COUNT(n) if (output[0] == n) break; ++count##n;
#define ADD(n) + count##n

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain()
{
    HUNDRED(DECLARE)
    for (;;)
    {
        HUNDRED(COUNT)
    }
    output[0] = 0 HUNDRED(ADD);
}
