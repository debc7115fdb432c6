// A static variable may hold a resource.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT: set first = ubuffer(data=[1], stride=4)
StructuredBuffer<int> first;
//TEST_INPUT: set second = ubuffer(data=[2], stride=4)
StructuredBuffer<int> second;

static StructuredBuffer<int> current = first;

int read() { return current[0]; }
int readTenfold() { return read() * 10; }
void advance() { current = second; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=2)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = readTenfold();
    advance();
    output[1] = readTenfold();
}

// CHECK: type:
// CHECK-NEXT: {{^}}10{{$}}
// CHECK-NEXT: {{^}}20{{$}}
