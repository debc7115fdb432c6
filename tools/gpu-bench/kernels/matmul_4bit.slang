StructuredBuffer<half> w;
StructuredBuffer<half> x;
RWStructuredBuffer<float> c;
#include "../../../tests/emulation/kernels/matmul_4bit.slang"

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void main(uint3 group : SV_GroupID, uniform uint3 size) { matmul(group.xy, size.x, size.y, size.z); }
