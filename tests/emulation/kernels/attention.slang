// Causal flash attention over heads of size D. A workgroup computes BR rows of the output, BC keys at a time.
using namespace linalg;

typealias Block<T : ICoopElement, let M : int, let N : int, let Use : CoopMatMatrixUse> = CoopMat<T, MemoryScope.Workgroup, M, N, Use>;
typealias Scores = Block<float, BR, BC, CoopMatMatrixUse.MatrixAccumulator>;
typealias Output = Block<float, BR, D, CoopMatMatrixUse.MatrixAccumulator>;

// Upstream Slang cannot capture it.
static int diagonal;

void attend(uint block, uint head, uint length)
{
    let layout = TensorLayout<2, CLAMP>().Dimension(length, D);
    TensorView<2, false, 1, 0> transposed;
    let start = head * length * D;
    let firstRow = block * BR;
    let queries = Block<half, BR, D, CoopMatMatrixUse.MatrixA>.Load(q, start, layout.Slice(firstRow, BR, 0, D));
    var highest = Scores(-1e30);
    var total = Scores(0.0);
    var output = Output(0.0);
#ifndef NO_HINT
    [loop]
#endif
    for (uint firstKey = 0; firstKey < firstRow + BR; firstKey += BC)
    {
        let keys = Block<half, D, BC, CoopMatMatrixUse.MatrixB>.Load(k, start, layout.Slice(firstKey, BC, 0, D), transposed);
        var scores = coopMatMulAdd<float, false>(queries, keys, Scores(0.0)) * rsqrt(float(D));
        if (firstKey + BC > firstRow)
        {
            diagonal = int(firstRow - firstKey);
            scores = scores.MapElement((uint row, uint column, float score) => int(column) > diagonal + int(row) ? -1e30 : score);
        }
        let raised = makeTuple(highest, scores.ReduceRow<BC>((float a, float b) => max(a, b)))
            .MapElement((uint row, uint column, float a, float b) => max(a, b));
        let weights = (scores - raised).MapElement((uint row, uint column, float x) => exp(x));
        let decay = (highest - raised).MapElement((uint row, uint column, float x) => exp(x));
        highest = raised;
        total = total * decay + weights.ReduceRow<BC>((float a, float b) => a + b);
        output = output * decay.ReduceRow<D>((float a, float b) => a);
        let values = Block<half, BC, D, CoopMatMatrixUse.MatrixB>.Load(v, start, layout.Slice(firstKey, BC, 0, D));
        output = coopMatMulAdd<float, false>(Block<half, BR, BC, CoopMatMatrixUse.MatrixA>(weights), values, output);
    }
    (output / total.ReduceRow<D>((float a, float b) => a)).Store(o, start, layout.Slice(firstRow, BR, 0, D));
}
