// Constant buffers are std140, structured buffers std430, and byte-address loads are packed.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

struct Sample
{
    int first;
    int3 second;
    int third[2];
}

//TEST_INPUT: cbuffer(data=[0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15]):name=constants
ConstantBuffer<Sample> constants;
//TEST_INPUT: set structured = ubuffer(data=[0 1 2 3 4 5 6 7 8 9 10 11], stride=4)
StructuredBuffer<Sample> structured;
//TEST_INPUT: set bytes = ubuffer(data=[0 1 2 3 4 5 6 7], stride=4)
ByteAddressBuffer bytes;

int last(Sample sample) { return sample.third[1]; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = last(constants);
    output[1] = last(structured[0]);
    output[2] = last(bytes.Load<Sample>(0));
}

// CHECK: type:
// CHECK-NEXT: {{^}}12{{$}}
// CHECK-NEXT: {{^}}8{{$}}
// CHECK-NEXT: {{^}}5{{$}}
