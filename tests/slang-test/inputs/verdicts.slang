//TEST(good):COMPARE_COMPUTE:-vk
//TEST:COMPARE_COMPUTE:-vk -Xslang -DWRONG
//TEST:COMPARE_COMPUTE:-dx12
//TEST:COMPARE_COMPUTE:-vk -render-feature time-travel
//TEST:SIMPLE(filecheck=ASM):-target spirv-asm -entry computeMain -stage compute
//DISABLE_TEST:SIMPLE(filecheck=ASM):-target spirv-asm
//DIAGNOSTIC_TEST(good):SIMPLE(diag=HERE):-no-codegen -DBROKEN
//DIAGNOSTIC_TEST:SIMPLE(diag=ELSEWHERE):-no-codegen -DBROKEN

//TEST_INPUT: ubuffer(data=[0], stride=4):out,name=output
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
#if defined(WRONG)
    output[0] = 1;
#elif defined(BROKEN)
    output[0] = missing;
    //HERE:     ^ E30015
    //ELSEWHERE:    ^ E30015
#else
    output[0] = 255;
#endif
}

// ASM: OpNotThere
