// A loop of products first runs without clamping, for as long as its tiles are inside and aligned.
//TEST:SIMPLE(filecheck=PLAIN):-target spirv-asm
// PLAIN-DAG: [[FREE:%[0-9]+]] = OpTypeTensorLayoutNV %uint_2 %uint_0
// PLAIN: OpLoopMerge
// PLAIN: [[STRIDE:%[0-9]+]] = OpBitwiseAnd %uint %{{.*}} %uint_4294967288
// PLAIN: OpTensorLayoutSetStrideNV [[FREE]] %{{.*}} [[STRIDE]] %uint_1
// PLAIN: OpCooperativeMatrixLoadTensorNV
// PLAIN-NEXT: OpCooperativeMatrixLoadTensorNV
// PLAIN: OpLoopMerge
// PLAIN-COUNT-2: OpCooperativeMatrixLoadTensorNV
// PLAIN-NOT: OpCooperativeMatrixLoadTensorNV

// An iteration with an effect cannot be run again.
//TEST:SIMPLE(filecheck=ONCE):-target spirv-asm -DCOUNT
//TEST:SIMPLE(filecheck=ONCE):-target spirv-asm -O0
// ONCE: OpLoopMerge {{.*}} None
// ONCE-NOT: OpLoopMerge

// A decoding load gets a branch instead, and its loop stays rolled.
//TEST:SIMPLE(filecheck=DECODED):-target spirv-asm -DDECODE
// DECODED: OpLoopMerge {{.*}} DontUnroll
// DECODED-COUNT-2: OpCooperativeMatrixLoadTensorNV {{.*}} DecodeFunc
// DECODED-NOT: OpLoopMerge

//TEST:COMPARE_COMPUTE(filecheck-buffer=SUM):-vk -output-using-type -render-feature cooperative-matrix-2
// The first two tiles of each factor are inside, and the third has 8 columns of ones.
// SUM: type: float
// SUM-NEXT: {{^}}72.0
using namespace linalg;

//TEST_INPUT: ubuffer(stride=4, count=4096):name=ones
RWStructuredBuffer<half> ones;
//TEST_INPUT: ubuffer(stride=4, count=1025):out,name=output
RWStructuredBuffer<float> output;

typealias Tile<T : ICoopElement, let use : CoopMatMatrixUse> = CoopMat<T, MemoryScope.Workgroup, 32, 32, use>;

half decode(half* block, uint blockCoord[2], uint coordInBlock[2]) { return *block; }

[shader("compute")]
[numthreads(32, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    let depth = 72 + uint(output[1024]);
    [ForceUnroll] for (uint i = 0; i < 72; ++i)
        ones[i * 32 + thread] = 1.0h;
    AllMemoryBarrierWithGroupSync();
    let layout = TensorLayout<2, CoopMatClampMode.Constant>();
    var sum = Tile<float, CoopMatMatrixUse.MatrixAccumulator>(0.0);
    for (uint k = 0; k < depth; k += 32)
    {
#ifdef DECODE
        let a = Tile<half, CoopMatMatrixUse.MatrixA>.Load<half>(ones, 0, layout.Dimension(32, depth).Slice(0, 32, k, 32), decode);
#else
        let a = Tile<half, CoopMatMatrixUse.MatrixA>.Load(ones, 0, layout.Dimension(32, depth).Slice(0, 32, k, 32));
#endif
#ifdef COUNT
        output[1024] += 1;
#endif
        let b = Tile<half, CoopMatMatrixUse.MatrixB>.Load(ones, 0, layout.Dimension(depth, 32).Slice(k, 32, 0, 32));
        sum = coopMatMulAdd(a, b, sum);
    }
    sum.Store<CoopMatMatrixLayout.RowMajor>(output, 0, 32);
}
