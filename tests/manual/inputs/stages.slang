RWByteAddressBuffer parameters;
RWByteAddressBuffer gradients;
static const int matrixOffset = 0;
static const int biasOffset = 4096;
#include "autodiff-2.slang"

Texture2D image;
SamplerState linear;

float4 fetch(float2 uv)
{
#include "capabilities-2.slang"
}

[shader("compute")] [numthreads(32, 1, 1)]
void train()
{
    var x = diffPair(CoopVec<half, 32>(half(fetch(0.5).x)));
    bwd_diff(layer)(x, CoopVec<half, 32>(1.0h));
}

[shader("fragment")]
float4 shade(float2 uv) : SV_Target { return fetch(uv); }
