// An `Optional` may hold a resource, or none.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT: set table = ubuffer(data=[7], stride=4)
StructuredBuffer<int> table;

int firstOr(Optional<StructuredBuffer<int>> buffer, int otherwise)
{
    if (let present = buffer)
        return present[0];
    return otherwise;
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=2)
RWStructuredBuffer<int> output;

[numthreads(2, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    Optional<StructuredBuffer<int>> chosen = none;
    if (id == 1)
        chosen = table;
    output[id] = firstOr(chosen, 1) + firstOr(none, 10);
}

// CHECK: type:
// CHECK-NEXT: {{^}}11{{$}}
// CHECK-NEXT: {{^}}17{{$}}
