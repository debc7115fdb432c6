// Matrices in every kind of memory, with a decode function for each kind of buffer.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -output-using-type -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8 -O2
// CHECK: type: uint
// CHECK-NEXT: {{^}}1024{{$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: set pointed = ubuffer(stride=4, count=256)
uniform uint* pointed;
//TEST_INPUT: ubuffer(stride=4, count=256):name=several[0]
//TEST_INPUT: ubuffer(stride=4, count=256):name=several[1]
RWStructuredBuffer<uint> several[2];
//TEST_INPUT: ubuffer(stride=4, count=1024):name=results
RWStructuredBuffer<half> results;

#include "kernels/checking.slang"
using namespace linalg;

typealias Matrix = CoopMat<half, MemoryScope.Workgroup, 16, 16, CoopMatMatrixUse.MatrixAccumulator>;
static const let byRows = CoopMatMatrixLayout.RowMajor;
static Matrix offset = Matrix(3.0h);
groupshared float3 narrow[64];

struct Bytes { uint low; uint high; }

uint wordOf(uint* words, uint index) { return words[index]; }

half decode(Bytes* block, uint blockCoord[2], uint coordInBlock[2])
{
    return half(wordOf((uint*)block, coordInBlock[1] / 4) >> coordInBlock[1] % 4 * 8 & 0xFF);
}

float byteAt(uint index) { return hash(index / 4) >> index % 4 * 8 & 0xFF; }

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex, uint3 group : SV_GroupID)
{
    for (uint i = thread; i < 256; i += invocations)
    {
        pointed[i] = hash(i);
        several[1][i] = hash(i);
    }
    AllMemoryBarrierWithGroupSync();
    let blocks = TensorLayout<2>().BlockSize(1, 8).Dimension(16, 16);
    let m = Matrix.Load<Bytes>(pointed, 4, blocks, decode);
    m.Store<byRows>(results, 0, 16);
    (Matrix.Load<Bytes>(several[group.x + 1], 8, blocks, decode) + offset).Store<byRows>(results, 256, 16);
    // Two halves share each float, and neighbours along a row are far apart.
    let odd = TensorLayout<2>().Dimension(16, 16).Stride(17, 1);
    m.Store(narrow, 1, odd, TensorView<2, false, 1, 0>());
    GroupMemoryBarrierWithGroupSync();
    Matrix.Load(narrow, 1, odd).Store<byRows>(results, 512, 16);
    m.Store<byRows>(pointed, 128, 8);
    AllMemoryBarrierWithGroupSync();
    Matrix.Load<CoopMatMatrixLayout.ColumnMajor>(pointed, 128, 8).Store<byRows>(results, 768, 16);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < 256; i += invocations)
    {
        compare(results[i], byteAt(16 + i));
        compare(results[256 + i], byteAt(32 + i) + 3);
        compare(results[512 + i], byteAt(16 + i % 16 * 16 + i / 16));
        compare(results[768 + i], byteAt(16 + i % 16 * 16 + i / 16));
    }
}
