// Seeded random layouts, views and clips under each clamp mode. The checksums are those of an NVIDIA H100, which has
// tensor addressing itself.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -emulate all -subgroup-size 8
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-cpu -emulate cooperative-matrix-2 -tile-shape 8x8x8 -subgroup-size 8
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -render-feature cooperative-matrix-tensor-addressing
// CHECK: B7C4DDCC
// CHECK-NEXT: 2A010CD6
// CHECK-NEXT: 15513317
// CHECK-NEXT: 9EC55A74
// CHECK-NEXT: DC6F8C20
// CHECK-NEXT: 7E8CC0BF
// CHECK-NEXT: 67E633E2
// CHECK-NEXT: 180F2CC2

//TEST_INPUT: ubuffer(stride=4, count=8):out,name=checksums
RWStructuredBuffer<uint> checksums;
//TEST_INPUT: ubuffer(stride=4, count=4096):name=source
RWStructuredBuffer<float> source;
//TEST_INPUT: ubuffer(stride=4, count=4096):name=target
RWStructuredBuffer<float> target;

using namespace linalg;

#ifndef ROUNDS
#define ROUNDS 12
#endif

typealias Matrix = CoopMat<float, MemoryScope.Workgroup, 32, 32, CoopMatMatrixUse.MatrixAccumulator>;
static const uint invocations = 64;
static uint seed;

uint below(uint limit)
{
    seed = seed * 1664525 + 1013904223;
    return (seed >> 16) % limit;
}

TensorLayout<3, Mode> randomLayout<let Mode : CoopMatClampMode>()
{
    let size = uint3(2 + below(4), 2 + below(16), 2 + below(30));
    let rowStride = size.z + below(4);
    let offset = int3(below(5), below(9), below(9)) - int3(2, 4, 4);
    let columnBits = 3 + below(3);
    return TensorLayout<3, Mode>().Dimension(size.x, size.y, size.z).Stride(rowStride * size.y + below(8), rowStride, 1)
        .Slice(offset.x, 4, offset.y, 256 >> columnBits, offset.z, 1 << columnBits).ClampValue(-7.0);
}

void record(uint slot, uint thread, uint count)
{
    AllMemoryBarrierWithGroupSync();
    uint sum = 0;
    for (uint i = thread; i < count; i += invocations)
        sum += uint(int(target[i])) * (i * 0x9E3779B1 + seed | 1);
    InterlockedAdd(checksums[slot], sum);
    AllMemoryBarrierWithGroupSync();
}

void check<let Mode : CoopMatClampMode, let HasDimensions : bool, let each P : uint>(uint slot, uint thread)
{
    [loop] for (uint round = 0; round < ROUNDS; ++round)
    {
        let layout = randomLayout<Mode>();
        TensorView<3, HasDimensions, expand each P> view;
        if (HasDimensions)
            view = view.Dimension(8, 4, 32);
        if (below(2) == 0)
            view = view.Clip(below(4), 20 + below(9), below(4), 20 + below(9));
        let m = Matrix.Load(source, 0, layout, view);
        m.Store<CoopMatMatrixLayout.RowMajor>(target, 0, 32);
        record(slot, thread, 1024);
        m.Store(target, 0, randomLayout<Mode>(), view);
        record(slot + 1, thread, 4096);
    }
}

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < 4096; i += invocations)
        source[i] = i + 1;
    AllMemoryBarrierWithGroupSync();
    seed = 1;
    check<CoopMatClampMode.Constant, false, 0, 1, 2>(0, thread);
    check<CoopMatClampMode.ClampToEdge, false, 0, 2, 1>(2, thread);
    check<CoopMatClampMode.Repeat, true, 2, 0, 1>(4, thread);
    check<CoopMatClampMode.RepeatMirrored, false, 1, 2, 0>(6, thread);
}
