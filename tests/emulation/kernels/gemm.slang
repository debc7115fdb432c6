// C = A * B, for row-major matrices of any size. A workgroup computes a block of BM by BN elements, BK at a time.
using namespace linalg;

typealias BlockA = CoopMat<half, MemoryScope.Workgroup, BM, BK, CoopMatMatrixUse.MatrixA>;
typealias BlockB = CoopMat<half, MemoryScope.Workgroup, BK, BN, CoopMatMatrixUse.MatrixB>;
typealias BlockC = CoopMat<float, MemoryScope.Workgroup, BM, BN, CoopMatMatrixUse.MatrixAccumulator>;
typealias Clamped = TensorLayout<2, CLAMP>;

void gemm(uint2 block, uint m, uint n, uint k)
{
    let layoutA = Clamped().Dimension(m, k);
    let layoutB = Clamped().Dimension(k, n);
    var sum = BlockC(0.0);
    [loop] for (uint i = 0; i < k; i += BK)
    {
        let left = BlockA.Load(a, 0, layoutA.Slice(block.y * BM, BM, i, BK));
        let right = BlockB.Load(b, 0, layoutB.Slice(i, BK, block.x * BN, BN));
        sum = coopMatMulAdd<float, false>(left, right, sum);
    }
    sum.Store(c, 0, Clamped().Dimension(m, n).Slice(block.y * BM, BM, block.x * BN, BN));
}
