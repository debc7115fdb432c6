// The decode function reads a buffer behind a descriptor, which has no address.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -render-feature cooperative-matrix-block-loads
// CHECK: type: uint
// CHECK-NEXT: {{^}}380{{$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: ubuffer(stride=4, count=256):name=w
RWStructuredBuffer<uint16_t> w;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=x
RWStructuredBuffer<half> x;
//TEST_INPUT: ubuffer(stride=4, count=512):name=c
RWStructuredBuffer<float> c;

#define BM 16
#define BN 16
#define BK 32
#define CLAMP CoopMatClampMode.Constant
#include "kernels/checking.slang"
#include "kernels/matmul_4bit.slang"

static const uint M = 19;
static const uint N = 20;
static const uint K = 64;

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < 512; i += invocations)
        w[i] = i % 9 == 0 ? bit_cast<uint16_t>(half(random(i))) : uint16_t(hash(i));
    for (uint i = thread; i < N * K; i += invocations)
        x[i] = half(random(i + 5000));
    AllMemoryBarrierWithGroupSync();
    [loop] for (uint block = 0; block < 4; ++block)
        matmul(uint2(block % 2, block / 2), M, N, K);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < M * N; i += invocations)
    {
        float sum = 0;
        for (uint j = 0; j < K; ++j)
        {
            let block = (i / N * K + j) / 32 * 9;
            let nibble = uint(w[block + 1 + j % 32 / 4]) >> (j % 4 * 4) & 15;
            sum += (float(nibble) - 8) * random(block) * float(x[i % N * K + j]);
        }
        compare(c[i], sum);
    }
}
