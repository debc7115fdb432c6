// C = A * B for row-major matrices of any size. Each workgroup computes one tile of C.
using namespace linalg;

static const int TileM = 64;
static const int TileN = 64;
static const int TileK = 32;

typealias TileA = CoopMat<half, MemoryScope.Workgroup, TileM, TileK, CoopMatMatrixUse.MatrixA>;
typealias TileB = CoopMat<half, MemoryScope.Workgroup, TileK, TileN, CoopMatMatrixUse.MatrixB>;
typealias TileC = CoopMat<float, MemoryScope.Workgroup, TileM, TileN, CoopMatMatrixUse.MatrixAccumulator>;

// Outside the tensor, a load gives zero and a store is dropped, so edge tiles need no code of their own.
typealias Layout = TensorLayout<2, CoopMatClampMode.Constant>;

StructuredBuffer<half> a;
StructuredBuffer<half> b;
RWStructuredBuffer<float> c;

[shader("compute")]
[numthreads(128, 1, 1)]
void computeMain(uint2 tile : SV_GroupID, uniform uint m, uniform uint n, uniform uint k)
{
    let layoutA = Layout().Dimension(m, k);
    let layoutB = Layout().Dimension(k, n);
    let layoutC = Layout().Dimension(m, n);
    let row = tile.y * TileM;
    let column = tile.x * TileN;

    var sum = TileC(0.0);
    [loop] for (uint step = 0; step < k; step += TileK)
    {
        let left = TileA.Load(a, 0, layoutA.Slice(row, TileM, step, TileK));
        let right = TileB.Load(b, 0, layoutB.Slice(step, TileK, column, TileN));
        sum = coopMatMulAdd(left, right, sum);
    }
    sum.Store(c, 0, layoutC.Slice(row, TileM, column, TileN));
}

//TEST:SIMPLE(filecheck=SPIRV):-target spirv-asm
// SPIRV: OpCooperativeMatrixLoadTensorNV
// SPIRV: OpCooperativeMatrixMulAddKHR

//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -render-feature cooperative-matrix-tensor-addressing
//TEST_INPUT: set m = 2
//TEST_INPUT: set n = 2
//TEST_INPUT: set k = 3
//TEST_INPUT: set a = ubuffer(data=[1.0 2.0 3.0 4.0 5.0 6.0], stride=2)
//TEST_INPUT: set b = ubuffer(data=[7.0 8.0 9.0 10.0 11.0 12.0], stride=2)
//TEST_INPUT: set c = out ubuffer(stride=4, count=4)
// CHECK: type: float
// CHECK-NEXT: 58.0
// CHECK-NEXT: 64.0
// CHECK-NEXT: 139.0
// CHECK-NEXT: 154.0
