using namespace linalg;

#ifndef M
#define M 16
#endif
#ifndef SCOPE
#define SCOPE Subgroup
#endif
#ifndef FACTOR
#define FACTOR half
#endif
#ifndef OFFSET
#define OFFSET 0
#endif
#ifndef STRIDE
#define STRIDE 64
#endif
#ifndef SHARED
#define SHARED 1
#endif
#ifndef CONDITION
#define CONDITION true
#endif

StructuredBuffer<FACTOR> input;
RWStructuredBuffer<float> output;
groupshared float extra[SHARED];

void multiply()
{
    let a = CoopMat<FACTOR, MemoryScope.SCOPE, M, 16, CoopMatMatrixUse.MatrixA>.Load<CoopMatMatrixLayout.RowMajor>(input, OFFSET, STRIDE);
    let b = CoopMat<FACTOR, MemoryScope.SCOPE, 16, 16, CoopMatMatrixUse.MatrixB>.Load<CoopMatMatrixLayout.RowMajor>(input, 0, 64);
    let c = coopMatMulAdd(a, b, CoopMat<float, MemoryScope.SCOPE, M, 16, CoopMatMatrixUse.MatrixAccumulator>(0.0));
    c.Store<CoopMatMatrixLayout.RowMajor>(output, 0, 16);
}

[shader("compute")]
[numthreads(64, 1, 1)]
void main(uint thread : SV_GroupIndex, uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID)
{
    extra[thread % SHARED] = output[thread];
    output[thread] = extra[0] + (CoopVec<float, 4>.load(output) * 2.0)[1];
    if (CONDITION)
        multiply();
}
