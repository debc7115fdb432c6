// Pointers step by the size of what they point to, and may lead to a local variable.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT: set data = ubuffer(data=[1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0], stride=4)
uniform float* data;

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<float> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = data[id + 2];
    let second = (float2x2*)data + 1;
    output[1] = (*second)[0][0];
    float local = 1;
    float* pointer = &local;
    *pointer += 2;
    output[2] = local;
}

// CHECK: type:
// CHECK-NEXT: {{^}}3.000000{{$}}
// CHECK-NEXT: {{^}}5.000000{{$}}
// CHECK-NEXT: {{^}}3.000000{{$}}
