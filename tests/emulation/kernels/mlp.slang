// Two layers of WIDTH neurons with a ReLU between them. `weights` holds each layer's matrix by rows and then its bias,
// and `gradients` the same with gaps, as a device's training layout may take more room.
typealias Neurons = CoopVec<half, WIDTH>;
static const int matrixBytes = WIDTH * WIDTH * 2;
static const int layerBytes = matrixBytes + 128;
static const int gradientBytes = 8 * matrixBytes;
static const let f16 = CoopVecComponentType.Float16;

Neurons applyLayer(Neurons input, int layer)
{
    return coopVecMatMulAdd<half, WIDTH>(input, f16, weights, layer * layerBytes, f16, weights, layer * layerBytes + matrixBytes, f16,
        CoopVecMatrixLayout.RowMajor, false, WIDTH * 2);
}

Neurons infer(Neurons input)
{
    return applyLayer(max(applyLayer(input, 0), Neurons(0.0h)), 1);
}

void accumulateLayer(Neurons input, Neurons gradient, int layer)
{
    coopVecOuterProductAccumulate(gradient, input, gradients, layer * gradientBytes, 0, CoopVecMatrixLayout.TrainingOptimal, f16);
    coopVecReduceSumAccumulate(gradient, gradients, layer * gradientBytes + gradientBytes / 2);
}

/// Adds the gradient of half the squared error.
void train(Neurons input, Neurons target)
{
    let hidden = max(applyLayer(input, 0), Neurons(0.0h));
    let error = applyLayer(hidden, 1) - target;
    accumulateLayer(hidden, error, 1);
    var back = coopVecMatMul<half, WIDTH>(error, f16, weights, layerBytes, f16, CoopVecMatrixLayout.ColumnMajor, false, WIDTH * 2);
    for (int i = 0; i < WIDTH; ++i)
        back[i] = hidden[i] > 0 ? back[i] : 0.0h;
    accumulateLayer(input, back, 0);
}
