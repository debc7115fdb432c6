// A resource may be chosen at run time, in a branch or a loop.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT: set first = ubuffer(data=[10 11], stride=4)
StructuredBuffer<int> first;
//TEST_INPUT: set second = ubuffer(data=[20 21], stride=4)
StructuredBuffer<int> second;
//TEST_INPUT: set words = ubuffer(data=[30], stride=4)
ByteAddressBuffer words;
//TEST_INPUT: set otherWords = ubuffer(data=[40], stride=4)
ByteAddressBuffer otherWords;

//TEST_INPUT: set output = out ubuffer(stride=4, count=2)
RWStructuredBuffer<int> output;

[numthreads(2, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    let bytes = id == 0 ? words : otherWords;
    int sum = bytes.Load<int>(0);
    var current = first;
    var other = second;
    for (int i = 0; i <= id; ++i)
    {
        let previous = current;
        current = other;
        other = previous;
    }
    output[id] = sum + current[1];
}

// CHECK: type:
// CHECK-NEXT: {{^}}51{{$}}
// CHECK-NEXT: {{^}}51{{$}}
