// In an unrolled loop the counter is a constant, and jumps keep their meaning.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

int checked(constexpr int i)
{
    static_assert(i < 8, "in range");
    return i;
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    int sum = 0;
    [ForceUnroll] for (int i = 1; i < 8; i *= 2)
        sum += checked(i);
    output[0] = sum;

    int last = 0;
    [ForceUnroll] for (; last < 6; ++last)
    {
        if (last == id + 1)
            continue;
        if (last == id + 4)
            break;
        sum += 10;
    }
    output[1] = sum;
    output[2] = last;
}

// CHECK: type:
// CHECK-NEXT: {{^}}7{{$}}
// CHECK-NEXT: {{^}}37{{$}}
// CHECK-NEXT: {{^}}4{{$}}
