// Blocks inside the matrices take the aligned path, and those at the edges the clamped one. A small scratch size cuts
// every operation into strips.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DK=40
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DK=40
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DK=37 -scratch-size 700
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DK=37 -scratch-size 700
// CHECK: type: uint
// CHECK-NEXT: {{^}}1800{{$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=a
RWStructuredBuffer<half> a;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=b
RWStructuredBuffer<half> b;
//TEST_INPUT: ubuffer(stride=4, count=2048):name=c
RWStructuredBuffer<float> c;

#define BM 32
#define BN 16
#define BK 16
#define CLAMP CoopMatClampMode.Constant
#include "kernels/checking.slang"
#include "kernels/gemm.slang"

static const uint M = 45;
static const uint N = 40;

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < 2048; i += invocations)
    {
        a[i] = half(random(i));
        b[i] = half(random(i + 5000));
    }
    AllMemoryBarrierWithGroupSync();
    [loop] for (uint block = 0; block < 6; ++block)
        gemm(uint2(block % 3, block / 3), M, N, K);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < M * N; i += invocations)
    {
        float sum = 0;
        for (uint j = 0; j < K; ++j)
            sum += float(a[i / N * K + j]) * float(b[j * N + i % N]);
        compare(c[i], sum);
    }
}
