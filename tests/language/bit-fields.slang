// Bit fields share storage, wrap at their width and keep their sign.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

struct Packed
{
    uint low : 4;
    int middle : 4;
    uint high : 24;
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=4)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    Packed packed = {};
    packed.low = id + 18;
    packed.middle = -3;
    packed.high = 1;
    output[0] = packed.low;
    output[1] = packed.middle;
    output[2] = bit_cast<int>(packed);
    output[3] = sizeof(Packed);
}

// CHECK: type:
// CHECK-NEXT: {{^}}2{{$}}
// CHECK-NEXT: {{^}}-3{{$}}
// CHECK-NEXT: {{^}}466{{$}}
// CHECK-NEXT: {{^}}4{{$}}
