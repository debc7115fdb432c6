// A function whose result is a `Ref<T>` gives a variable, not its value.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

Ref<int> slot<let N : int>(int index)
{
    static groupshared int slots[N];
    return slots[index];
}

[numthreads(1, 1, 1)]
void computeMain()
{
    slot<2>(1) = 5;
    slot<3>(1) = 7;
    slot<2>(1) += 1;
    output[0] = slot<2>(1); // CHECK: 6
    output[1] = slot<3>(1); // CHECK-NEXT: 7
}
