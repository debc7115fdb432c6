// `*` works element by element, `mul` is the product, and indexing gives rows.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT: set output = out ubuffer(stride=4, count=5)
RWStructuredBuffer<float> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    float2x3 a = { 1, 2, 3, 4, 5, 6 };
    a[id].zy = float2(30, 20);
    output[0] = a._m01 + a[0][2];
    output[1] = (a * a)[1].y;
    output[2] = mul(a, float3(1, 0, 1)).y;
    output[3] = mul(a, transpose(a))[0][1];
    int2x2 whole = int2x2(1, 2, 3, 4) + id;
    output[4] = mul(whole, whole)[1][0];
}

// CHECK: type:
// CHECK-NEXT: {{^}}50.000000{{$}}
// CHECK-NEXT: {{^}}25.000000{{$}}
// CHECK-NEXT: {{^}}10.000000{{$}}
// CHECK-NEXT: {{^}}284.000000{{$}}
// CHECK-NEXT: {{^}}15.000000{{$}}
