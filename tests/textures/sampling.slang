//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT:Texture2D(size=4, content=one):name=ones
Texture2D ones;
//TEST_INPUT:Sampler:name=nearest
SamplerState nearest;
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0], stride=4):out,name=results
RWStructuredBuffer<float> results;

[numthreads(1, 1, 1)]
void computeMain()
{
    results[0] = dot(ones.SampleLevel(nearest, float2(0.5), 0), float4(1, 2, 3, 4));
    results[1] = dot(ones.GatherGreen(nearest, float2(0.5), int2(1, 0)), float4(1));
    results[2] = ones.Load(int3(1, 1, 1)).x + ones[uint2(3, 3)].y * ones.mips[1][uint2(1)].z;
    float width, height, levels;
    ones.GetDimensions(1, width, height, levels);
    results[3] = width;
    results[4] = height;
    results[5] = levels;
}

// CHECK: type: float
// CHECK-NEXT: 10.0
// CHECK-NEXT: 4.0
// CHECK-NEXT: 2.0
// CHECK-NEXT: 2.0
// CHECK-NEXT: 2.0
// CHECK-NEXT: 3.0
