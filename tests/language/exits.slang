// Jumps that leave several constructs at once, with deferred statements on the way.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

int firstFactor(int n)
{
    for (int a = 2; a < n; ++a)
        for (int b = 2; b < n; ++b)
            if (a * b == n)
                return a;
    return 0;
}

int classify(int n)
{
    int sum = 0;
    switch (n)
    {
    case 0: sum += 1;
    case 1: sum += 10; break;
    default: sum += 100;
    }
    return sum;
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = firstFactor(id + 35);
    output[1] = classify(id) + classify(id + 1) + classify(id + 2);

    int steps = 0;
    outer: for (int i = id; i < 5; ++i)
    {
        defer steps += 100;
        do
        {
            switch (i)
            {
            case 1: continue;
            case 2: break outer;
            }
            ++steps;
        } while (false);
    }
    output[2] = steps;
}

// CHECK: type:
// CHECK-NEXT: {{^}}5{{$}}
// CHECK-NEXT: {{^}}121{{$}}
// CHECK-NEXT: {{^}}301{{$}}
