// Reductions, per-element functions, a transposed view and a change of use, all in one kernel.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DBR=16
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DBR=16
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DBR=32 -scratch-size 1500
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -render-feature cooperative-matrix-2 -DBR=32
// CHECK: type: uint
// CHECK-NEXT: {{^}}656{{$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: ubuffer(stride=4, count=512):name=q
RWStructuredBuffer<half> q;
//TEST_INPUT: ubuffer(stride=4, count=512):name=k
RWStructuredBuffer<half> k;
//TEST_INPUT: ubuffer(stride=4, count=512):name=v
RWStructuredBuffer<half> v;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=o
RWStructuredBuffer<float> o;

#define BC 16
#define D 16
#define CLAMP CoopMatClampMode.Constant
#include "kernels/checking.slang"
#include "kernels/attention.slang"

static const uint length = 41;

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < length * D; i += invocations)
    {
        q[i] = half(random(i) * 2);
        k[i] = half(random(i + 1000) * 2);
        v[i] = half(random(i + 2000));
    }
    AllMemoryBarrierWithGroupSync();
    [loop] for (uint block = 0; block * BR < length; ++block)
        attend(block, 0, length);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < length * D; i += invocations)
    {
        float total = 0;
        float sum = 0;
        for (uint key = 0; key <= i / D; ++key)
        {
            float score = 0;
            for (uint j = 0; j < D; ++j)
                score += float(q[i / D * D + j]) * float(k[key * D + j]);
            let weight = exp(score / sqrt(float(D)));
            total += weight;
            sum += weight * float(v[key * D + i % D]);
        }
        compare(o[i], sum / total, 2e-3);
    }
}
