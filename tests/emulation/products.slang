// Products at subgroup scope, through shared memory of another type, and in integers that saturate.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DF=half -DS=float -DM=16 -DN=24 -DK=16 -DBASE=3 -DSATURATES=false -DLIMIT=1e9
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DF=half -DS=float -DM=16 -DN=24 -DK=16 -DBASE=3 -DSATURATES=false -DLIMIT=1e9
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DF=int8_t -DS=int -DM=16 -DN=8 -DK=16 -DBASE=-5 -DSATURATES=false -DLIMIT=1e9
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DF=int8_t -DS=int -DM=16 -DN=8 -DK=16 -DBASE=-5 -DSATURATES=false -DLIMIT=1e9
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DF=int8_t -DS=int8_t -DM=17 -DN=3 -DK=5 -DBASE=120 -DSATURATES=true -DLIMIT=127
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DF=BFloat16 -DS=float -DM=8 -DN=8 -DK=8 -DBASE=0 -DSATURATES=false -DLIMIT=1e9
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DF=FloatE4M3 -DS=float -DM=8 -DN=8 -DK=16 -DBASE=0 -DSATURATES=false -DLIMIT=1e9
// CHECK: type: uint
// CHECK-NEXT: {{^[1-9][0-9]+$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=factors
RWStructuredBuffer<F> factors;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=results
RWStructuredBuffer<S> results;

#include "kernels/checking.slang"
using namespace linalg;

typealias A = CoopMat<F, MemoryScope.Subgroup, M, K, CoopMatMatrixUse.MatrixA>;
typealias B = CoopMat<F, MemoryScope.Subgroup, K, N, CoopMatMatrixUse.MatrixB>;
typealias C = CoopMat<S, MemoryScope.Subgroup, M, N, CoopMatMatrixUse.MatrixAccumulator>;

groupshared uint staged[1024];

float factor(uint i) { return random(i) * 8; }

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < 1024; i += invocations)
        factors[i] = F(factor(i));
    AllMemoryBarrierWithGroupSync();
    if (thread < 8)
        A.Load<CoopMatMatrixLayout.RowMajor>(factors, 0, K).Store<CoopMatMatrixLayout.ColumnMajor>(staged, 0, 16);
    AllMemoryBarrierWithGroupSync();
    let a = A.Load<CoopMatMatrixLayout.ColumnMajor>(staged, 0, 16);
    let b = B.Load<CoopMatMatrixLayout.ColumnMajor>(factors, 512, K);
    coopMatMulAdd<S, SATURATES>(a, b, C(S(BASE))).Store<CoopMatMatrixLayout.RowMajor>(results, 0, N);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < M * N; i += invocations)
    {
        float sum = BASE;
        for (uint j = 0; j < K; ++j)
            sum += factor(i / N * K + j) * factor(512 + i % N * K + j);
        compare(float(results[i]), min(sum, LIMIT));
    }
}
