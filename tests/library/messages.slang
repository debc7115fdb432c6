//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry computeMain -stage compute
RWStructuredBuffer<int> data;

// CHECK: OpExtInstImport "NonSemantic.DebugPrintf"
// CHECK: OpString "value %d of %f"
// CHECK: OpMemberDecorate %AbortMessage 1 Offset 8
// CHECK: OpConstant %int 6363201
// CHECK: OpAbortKHR %AbortMessage
[numthreads(1, 1, 1)]
void computeMain()
{
    printf("value %d of %f", data[0], 2.5);
    data[1] = getStringHash("ab");
    if (data[0] < 0)
        abort("bad %d", data[0]);
}
