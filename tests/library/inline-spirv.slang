//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT:ubuffer(data=[3 4 0], stride=4):out,name=data
RWStructuredBuffer<int> data;

[vk::spirv_instruction(132)] int multiply(int a, int b);
[vk::spirv_instruction(5, "GLSL.std.450")] int magnitude(int a);

[numthreads(1, 1, 1)]
void computeMain()
{
    let wide = int4(data[0], data[1], 8, 9);
    let pair = spirv_asm
    {
        %doubled : __sampledType(int2) = OpIAdd $wide $wide;
        __truncate $$int2 result __sampledType(int2) %doubled
    };
    data[2] = multiply(pair.x, pair.y);
    data[0] = magnitude(-pair.x);
}

// CHECK: type: int32_t
// CHECK-NEXT: {{^}}6
// CHECK-NEXT: {{^}}4
// CHECK-NEXT: {{^}}48
