// Reductions, transposition, conversions and indexing, at both scopes, in sizes that tiles divide and in others.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DSCOPE=Workgroup -DT=float -DM=32 -DN=16
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DSCOPE=Workgroup -DT=float -DM=32 -DN=16
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8 -DSCOPE=Subgroup -DT=half -DM=16 -DN=8 -scratch-size 1024
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -DSCOPE=Subgroup -DT=half -DM=16 -DN=8 -scratch-size 1024
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -DSCOPE=Workgroup -DT=int8_t -DM=6 -DN=10 -scratch-size 64
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -DSCOPE=Workgroup -DT=double -DM=10 -DN=6
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -render-feature cooperative-matrix-2 -DSCOPE=Workgroup -DT=half -DM=32 -DN=32
// CHECK: type: uint
// CHECK-NEXT: {{^[1-9][0-9]+$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: ubuffer(stride=4, count=1024):name=values
RWStructuredBuffer<T> values;
//TEST_INPUT: ubuffer(stride=4, count=8192):name=results
RWStructuredBuffer<T> results;

#include "kernels/checking.slang"
using namespace linalg;

typealias Matrix<let Rows : int, let Columns : int, let Use : CoopMatMatrixUse = CoopMatMatrixUse.MatrixAccumulator> =
    CoopMat<T, MemoryScope.SCOPE, Rows, Columns, Use>;
static const let byRows = CoopMatMatrixLayout.RowMajor;
static const uint size = M * N;

float at(uint row, uint column) { return float(hash(row * N + column) % 5) - 2; }

float sumOf(uint2 first, uint2 count)
{
    float sum = 0;
    for (uint i = 0; i < count.x * count.y; ++i)
        sum += at(first.x + i / count.y, first.y + i % count.y);
    return sum;
}

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < size; i += invocations)
        values[i] = T(at(i / N, i % N));
    AllMemoryBarrierWithGroupSync();
    let add = (T a, T b) => T(a + b);
    var m = Matrix<M, N>.Load<byRows>(values, 0, N);
    m.ReduceRow(add).Store<byRows>(results, 0, N);
    m.ReduceColumn(add).Store<byRows>(results, size, N);
    m.ReduceRowAndColumn(add).Store<byRows>(results, 2 * size, N);
    m.Reduce2x2(add).Store<byRows>(results, 3 * size, N / 2);
    m.Transpose().Store<byRows>(results, 4 * size, M);
    Matrix<M, N, CoopMatMatrixUse.MatrixA>(m).Store<CoopMatMatrixLayout.ColumnMajor>(results, 5 * size, M);
    m.MapElement((uint row, uint column, T x) => T(x + T(row) - T(2 * column))).Store<byRows>(results, 6 * size, N);
    for (int i = 0; i < m.getCount(); ++i)
        m[i] *= T(3);
    (m - Matrix<M, N>(T(1))).Store<byRows>(results, 7 * size, N);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < size; i += invocations)
    {
        let row = i / N;
        let column = i % N;
        compare(float(results[i]), sumOf(uint2(row, 0), uint2(1, N)));
        compare(float(results[size + i]), sumOf(uint2(0, column), uint2(M, 1)));
        compare(float(results[2 * size + i]), sumOf(uint2(0, 0), uint2(M, N)));
        compare(float(results[3 * size + row / 2 * (N / 2) + column / 2]), sumOf(uint2(row, column) / 2 * 2, uint2(2, 2)));
        compare(float(results[4 * size + column * M + row]), at(row, column));
        compare(float(results[5 * size + column * M + row]), at(row, column));
        compare(float(results[6 * size + i]), at(row, column) + row - 2.0 * column);
        compare(float(results[7 * size + i]), at(row, column) * 3 - 1);
    }
}
