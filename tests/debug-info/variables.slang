//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -g2
//TEST:SIMPLE(filecheck=LINES):-target spirv-asm -g1
//TEST:COMPARE_COMPUTE(filecheck-buffer=VALUE):-vk -output-using-type -g2
//TEST:COMPARE_COMPUTE(filecheck-buffer=VALUE):-vk -output-using-type -g2 -O2

//TEST_INPUT: ubuffer(data=[0], stride=4):out,name=output
RWStructuredBuffer<int> output;

struct Range { int first; int last; }

int sumOf(Range range)
{
    int total = 0;
    for (int i = range.first; i <= range.last; ++i)
        total += i;
    return total;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = sumOf({ 1, 10 });
}

// VALUE: {{^}}55

// The source text is in the module, so each pattern is written so as not to match itself.
// CHECK-DAG: [[SUM:%[0-9]+]] = {{O}}pString "sumOf"
// CHECK-DAG: [[TOTAL:%[0-9]+]] = {{O}}pString "total"
// CHECK-DAG: [[RANGE:%[0-9]+]] = {{O}}pString "range"
// CHECK-DAG: [[LAST:%[0-9]+]] = {{O}}pString "last"
// CHECK-DAG: [[OUTPUT:%[0-9]+]] = {{O}}pString "output"
// CHECK-DAG: [[SOURCE:%[0-9]+]] = {{.*}} {{D}}ebugSource %{{[0-9]+}} %{{[0-9]+}}
// CHECK-DAG: DebugGlobalVariable [[OUTPUT]] {{.*}} %output
// CHECK-DAG: DebugTypeMember [[LAST]] {{.*}} %uint_32 %uint_32
// CHECK-DAG: [[SCOPE:%[0-9]+]] = {{.*}} DebugFunction [[SUM]] {{.*}} [[SOURCE]] %uint_11
// CHECK-DAG: [[LOCAL:%[0-9]+]] = {{.*}} DebugLocalVariable [[TOTAL]] {{.*}} %uint_13 %uint_9 [[SCOPE]]
// CHECK-DAG: DebugLocalVariable [[RANGE]] {{.*}} [[SCOPE]] %uint_4 %uint_1
// CHECK: DebugFunctionDefinition [[SCOPE]] %sumOf
// CHECK: DebugDeclare [[LOCAL]]
// CHECK: DebugLine [[SOURCE]] %uint_15

// LINES: DebugSource %{{[0-9]+$}}
// LINES-NOT: DebugLocalVariable
// LINES: DebugLine {{.*}} %uint_22
