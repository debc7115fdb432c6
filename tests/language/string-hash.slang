// The hash of a string is the one that hosts compute.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

int hashOf(String text) { return getStringHash(text); }

//TEST_INPUT: set output = out ubuffer(stride=4, count=1)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = hashOf("ab");
}

// CHECK: type:
// CHECK-NEXT: {{^}}6363201{{$}}
