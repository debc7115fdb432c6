uniform float a;
StructuredBuffer<float> x;
RWStructuredBuffer<float> y;

[shader("compute")]
[numthreads(4, 1, 1)]
void saxpy(uint i : SV_DispatchThreadID)
{
    y[i] += a * x[i];
}
