StructuredBuffer<half> q;
StructuredBuffer<half> k;
StructuredBuffer<half> v;
RWStructuredBuffer<float> o;
#include "../../../tests/emulation/kernels/attention.slang"

// The longest rows start first.
[shader("compute")]
[numthreads(THREADS, 1, 1)]
void main(uint3 group : SV_GroupID, uniform uint3 size) { attend((size.x - 1) / BR - group.y, group.x, size.x); }
