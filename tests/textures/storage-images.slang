//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT:RWTexture2D(format=R32Uint, size=4, content=zero, mipMaps=1):name=counts
globallycoherent RWTexture2D<uint> counts;
//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=results
RWStructuredBuffer<uint> results;

void count(RWTexture2D<uint> image, uint amount) { InterlockedAdd(image[uint2(0, 1)], amount); }

[numthreads(4, 1, 1)]
void computeMain(uint i : SV_GroupIndex)
{
    counts[uint2(i, 0)] = i * 10;
    count(counts, i);
    AllMemoryBarrierWithGroupSync();
    results[i] = counts[uint2(3 - i, 0)] + counts.Load(int2(0, 1));
}

// CHECK: type: uint32_t
// CHECK-NEXT: 36
// CHECK-NEXT: 26
// CHECK-NEXT: 16
// CHECK-NEXT: {{^}}6
