// C = W * transpose(X), where each 32 weights of a row are a scale and 32 nibbles.
using namespace linalg;

struct Weights
{
    half scale;
    uint16_t nibbles[8];
}

half decodeWeight(Weights* block, uint blockCoord[2], uint coordInBlock[2])
{
    let i = coordInBlock[1];
    return half(int(block.nibbles[i / 4] >> (i % 4 * 4) & 15) - 8) * block.scale;
}

typealias BlockW = CoopMat<half, MemoryScope.Workgroup, BM, BK, CoopMatMatrixUse.MatrixA>;
typealias BlockX = CoopMat<half, MemoryScope.Workgroup, BK, BN, CoopMatMatrixUse.MatrixB>;
typealias BlockC = CoopMat<float, MemoryScope.Workgroup, BM, BN, CoopMatMatrixUse.MatrixAccumulator>;
typealias Clamped = TensorLayout<2, CLAMP>;

void matmul(uint2 block, uint m, uint n, uint k)
{
    let layoutW = Clamped().BlockSize(1, 32).Dimension(m, k);
    let layoutX = Clamped().Dimension(n, k);
    TensorView<2, false, 1, 0> transposed;
    var sum = BlockC(0.0);
    [loop] for (uint i = 0; i < k; i += BK)
    {
        let left = BlockW.Load<Weights>(w, 0, layoutW.Slice(block.y * BM, BM, i, BK), decodeWeight);
        let right = BlockX.Load(x, 0, layoutX.Slice(block.x * BN, BN, i, BK), transposed);
        sum = coopMatMulAdd<float, false>(left, right, sum);
    }
    sum.Store(c, 0, Clamped().Dimension(m, n).Slice(block.y * BM, BM, block.x * BN, BN));
}
