//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -subgroup-size 8

// The rows (1 2 3) and (4 5 6), 16 bytes apart; the same rows packed; and a bias.
//TEST_INPUT:ubuffer(data=[1.0 2.0 3.0 0.0 4.0 5.0 6.0 0.0], stride=4):name=rows
ByteAddressBuffer rows;
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0], stride=4):name=parameters
RWByteAddressBuffer parameters;
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0], stride=4):name=gradients
RWByteAddressBuffer gradients;
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

static const CoopVecComponentType f16 = CoopVecComponentType.Float16;
static const CoopVecComponentType f32 = CoopVecComponentType.Float32;

[Differentiable]
CoopVec<float, 2> frozen(CoopVec<float, 3> x)
{
    return coopVecMatMul<float, 2>(x * x, f32, rows, 0, f32, CoopVecMatrixLayout.RowMajor, false, 16);
}

[Differentiable]
CoopVec<half, 2> trained(CoopVec<half, 3> x)
{
    TrainableBuffer<RWByteAddressBuffer, RWByteAddressBuffer> layer = { parameters, gradients };
    let y = coopVecMatMulAdd<half, 2>(x, f16, layer, 0, f16, layer, 64, f16, CoopVecMatrixLayout.TrainingOptimal, false, 0);
    return max(y, CoopVec<half, 2>(0.0h)) * 2.0h;
}

[numthreads(1, 1, 1)]
void computeMain()
{
    var x = diffPair(CoopVec<float, 3>(1.0, 2.0, 3.0), CoopVec<float, 3>(1.0, 0.0, 1.0));
    let y = fwd_diff(frozen)(x);
    output[0] = y.d[0]; // CHECK: 20.0
    output[1] = y.d[1]; // CHECK-NEXT: 44.0
    bwd_diff(frozen)(x, CoopVec<float, 2>(1.0, 10.0));
    output[2] = x.d[0]; // CHECK-NEXT: 82.0
    output[3] = x.d[1]; // CHECK-NEXT: 208.0
    output[4] = x.d[2]; // CHECK-NEXT: 378.0

    // Emulation keeps an optimal matrix as packed rows. The bias of the second row turns it off.
    for (int i = 0; i < 6; ++i)
        parameters.Store<half>(2 * i, half(i + 1));
    parameters.Store<half>(66, -100.0h);
    var h = diffPair(CoopVec<half, 3>(1.0h, 2.0h, 3.0h));
    bwd_diff(trained)(h, CoopVec<half, 2>(3.0h, 5.0h));
    bwd_diff(trained)(h, CoopVec<half, 2>(1.0h, 5.0h));
    for (int i = 0; i < 3; ++i)
        output[5 + i] = h.d[i];
    // CHECK-NEXT: 2.0
    // CHECK-NEXT: 4.0
    // CHECK-NEXT: 6.0
    for (int i = 0; i < 4; ++i)
        output[8 + i] = gradients.Load<half>(2 * i);
    // CHECK-NEXT: 8.0
    // CHECK-NEXT: 16.0
    // CHECK-NEXT: 24.0
    // CHECK-NEXT: 0.0
    output[12] = gradients.Load<half>(64); // CHECK-NEXT: 8.0
    output[13] = gradients.Load<half>(66); // CHECK-NEXT: 0.0
    output[14] = fwd_diff(trained)(diffPair(h.p, CoopVec<half, 3>(1.0h))).d[0]; // CHECK-NEXT: 12.0
}
