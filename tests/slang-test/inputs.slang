// Every way of giving a parameter its value.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -compute-dispatch 2,1,1

struct Material
{
    float2 tint;
    StructuredBuffer<int> table;
}

//TEST_INPUT: set scale = 3
uniform int scale;
//TEST_INPUT: set pointed = ubuffer(data=[7 8], stride=4)
uniform int* pointed;
//TEST_INPUT: set material = new Material{ {0.5, -2.0}, ubuffer(data=[0x10 -1], stride=4) }
ParameterBlock<Material> material;
//TEST_INPUT: cbuffer(data=[1.5 2.5 3.5 4.5]):name=constants
ConstantBuffer<float4> constants;
//TEST_INPUT: ubuffer(data=[0.25 -3.0], stride=2):name halves
StructuredBuffer<half> halves;
//TEST_INPUT: ubuffer(data=[20], stride=4):name=several[0]
//TEST_INPUT: ubuffer(data=[21], stride=4):name=several[1]
StructuredBuffer<int> several[2];
//TEST_INPUT: set pushed = 9
//TEST_INPUT: ubuffer(stride=4, count=9):out,name=output
RWStructuredBuffer<float> output;

[numthreads(1, 1, 1)]
void computeMain(uint group : SV_DispatchThreadID, uniform int pushed)
{
    output[group] = scale + group;
    if (group != 0)
        return;
    output[2] = pointed[1];
    output[3] = material.tint.y;
    output[4] = material.table[0] + material.table[1];
    output[5] = constants.z;
    output[6] = halves[0] * halves[1];
    output[7] = several[1][0];
    output[8] = pushed;
}

// CHECK: type: float
// CHECK-NEXT: {{^}}3.000000
// CHECK-NEXT: {{^}}4.000000
// CHECK-NEXT: {{^}}8.000000
// CHECK-NEXT: {{^}}-2.000000
// CHECK-NEXT: {{^}}15.000000
// CHECK-NEXT: {{^}}3.500000
// CHECK-NEXT: {{^}}-0.750000
// CHECK-NEXT: {{^}}21.000000
// CHECK-NEXT: {{^}}9.000000
