// A multi-layer perceptron, evaluated once by each invocation.
static const int Width = 8;
static const int Layers = 2;

typealias Activations = CoopVec<half, Width>;

StructuredBuffer<half> weights; // Row-major matrices, one after another.
StructuredBuffer<half> biases;
StructuredBuffer<half> inputs;
RWStructuredBuffer<half> outputs;

Activations applyLayer(Activations input, int layer)
{
    let rowSize = Width * sizeof(half);
    let sum = coopVecMatMulAdd<half, Width>(
        input, CoopVecComponentType.Float16,
        weights, layer * Width * rowSize, CoopVecComponentType.Float16,
        biases, layer * rowSize, CoopVecComponentType.Float16,
        CoopVecMatrixLayout.RowMajor, false, rowSize);
    return max(sum, Activations(0.0h));
}

[shader("compute")]
[numthreads(1, 1, 1)]
void computeMain(uint index : SV_DispatchThreadID)
{
    let offset = int(index) * Width * sizeof(half);
    var values = Activations.load(inputs, offset);
    for (int layer = 0; layer < Layers; ++layer)
        values = applyLayer(values, layer);
    values.store(outputs, offset);
}

//TEST:SIMPLE(filecheck=SPIRV):-target spirv-asm
// SPIRV: OpCooperativeVectorMatrixMulAddNV

//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -render-feature cooperative-vector
//TEST_INPUT: set weights = ubuffer(data=[0.0 0.0 1.0 2.0 -1.0 -1.0 2.0 1.0 0.0 0.0 2.0 2.0 2.0 0.0 0.0 0.0 2.0 -1.0 -1.0 0.0 -1.0 1.0 -1.0 1.0 2.0 2.0 2.0 2.0 2.0 0.0 1.0 -1.0 -1.0 0.0 2.0 0.0 1.0 2.0 1.0 2.0 2.0 1.0 2.0 0.0 1.0 -1.0 1.0 0.0 1.0 -1.0 0.0 1.0 1.0 -1.0 -1.0 2.0 2.0 -1.0 1.0 -1.0 2.0 0.0 -1.0 1.0 2.0 2.0 -1.0 -1.0 -1.0 2.0 1.0 1.0 0.0 -1.0 1.0 -1.0 -1.0 -1.0 -1.0 0.0 2.0 1.0 1.0 0.0 -1.0 1.0 1.0 1.0 0.0 2.0 2.0 2.0 2.0 -1.0 1.0 2.0 0.0 1.0 2.0 1.0 1.0 1.0 -1.0 2.0 1.0 -1.0 2.0 0.0 -1.0 1.0 2.0 1.0 1.0 1.0 2.0 -1.0 -1.0 -1.0 1.0 1.0 2.0 1.0 1.0 0.0 1.0 0.0 1.0 1.0], stride=2)
//TEST_INPUT: set biases = ubuffer(data=[2.0 0.0 0.0 1.0 -2.0 -2.0 2.0 -1.0 0.0 2.0 -1.0 0.0 -1.0 0.0 -1.0 1.0], stride=2)
//TEST_INPUT: set inputs = ubuffer(data=[1.0 0.0 2.0 -1.0 1.0 3.0 0.0 -2.0], stride=2)
//TEST_INPUT: set outputs = out ubuffer(stride=2, count=8)
// CHECK: type: half
// CHECK-NEXT: {{^}}3.0
// CHECK-NEXT: {{^}}0.0
// CHECK-NEXT: {{^}}5.0
// CHECK-NEXT: {{^}}40.0
// CHECK-NEXT: {{^}}26.0
// CHECK-NEXT: {{^}}0.0
// CHECK-NEXT: {{^}}0.0
// CHECK-NEXT: {{^}}13.0
