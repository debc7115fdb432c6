StructuredBuffer<half> a;
StructuredBuffer<half> b;
RWStructuredBuffer<float> c;
#include "../../../tests/emulation/kernels/gemm.slang"

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void main(uint3 group : SV_GroupID, uniform uint3 size) { gemm(group.xy, size.x, size.y, size.z); }
