// Each of these must give a module that validates, and keep its operation.
//TEST:SIMPLE(filecheck=CONVERT):-target spirv-asm -entry convertUse
//TEST:SIMPLE(filecheck=CAPTURE):-target spirv-asm -entry capture
//TEST:SIMPLE(filecheck=SIZED):-target spirv-asm -entry sized
//TEST:SIMPLE(filecheck=TENSOR):-target spirv-asm -entry tensor

using namespace linalg;
typealias Tile<let Use : CoopMatMatrixUse> = CoopMat<half, MemoryScope.Subgroup, 16, 16, Use>;
typealias Sum = Tile<CoopMatMatrixUse.MatrixAccumulator>;
static const CoopMatMatrixLayout rows = CoopMatMatrixLayout.RowMajor;

RWStructuredBuffer<half> buffer;
groupshared half staging[256];
[vk::constant_id(0)] const int size = 16;

// CONVERT: OpCooperativeMatrixConvert{{NV|UseEXT}}
[numthreads(32, 1, 1)]
void convertUse()
{
    Tile<CoopMatMatrixUse.MatrixA>(Sum.Load<rows>(buffer, 0, 16)).Store<rows>(buffer, 0, 16);
}

// CAPTURE: OpCooperativeMatrixPerElementOp
// CAPTURE: OpCooperativeMatrixReduce
[numthreads(32, 1, 1)]
void capture()
{
    let scale = buffer[0];
    let scaled = Sum.Load<rows>(buffer, 0, 16).MapElement((uint row, uint column, half x) => x * scale);
    scaled.ReduceRow((half a, half b) => max(max(a, b), scale)).Store<rows>(buffer, 0, 16);
}

// SIZED: [[SIZE:%[a-zA-Z0-9_]+]] = OpSpecConstant %int 16
// SIZED: OpTypeCooperativeMatrixKHR
// SIZED: Exp
[numthreads(32, 1, 1)]
void sized()
{
    typealias Sized = CoopMat<half, MemoryScope.Subgroup, size, size, CoopMatMatrixUse.MatrixAccumulator>;
    exp(Sized.Load<rows>(buffer, 0, size)).Store<rows>(buffer, 0, size);
}

// 48640 is the half -1.5.
// TENSOR: OpTensorLayoutSetClampValueNV {{.*}} %uint_48640
// TENSOR: OpCooperativeMatrixLoadTensorNV
[numthreads(32, 1, 1)]
void tensor()
{
    let layout = TensorLayout<2, CoopMatClampMode.Constant>().Dimension(8, 8).ClampValue(-1.5h);
    Sum.Load(staging, 0, layout, TensorView<2, false, 1, 0>()).Store<rows>(buffer, 0, 16);
}
