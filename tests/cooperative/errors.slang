// What SPIR-V forbids is an error, and not an invalid module.
//TEST:SIMPLE(filecheck=REDUCE):-target spirv-asm -entry reduce
//TEST:SIMPLE(filecheck=TRANSPOSE):-target spirv-asm -entry transposeA
//TEST:SIMPLE(filecheck=PERMUTATION):-target spirv-asm -entry permutation
//TEST:SIMPLE(filecheck=DISCARDED):-target spirv-asm -entry discarded

using namespace linalg;
typealias Left = CoopMat<half, MemoryScope.Subgroup, 16, 16, CoopMatMatrixUse.MatrixA>;
static const CoopMatMatrixLayout rows = CoopMatMatrixLayout.RowMajor;
RWStructuredBuffer<half> buffer;

[numthreads(32, 1, 1)]
void reduce()
{
    // REDUCE: errors.slang:[[@LINE+1]]:{{.*}}error{{.*}}accumulator
    Left(1.0h).ReduceRow((half a, half b) => a + b).Store<rows>(buffer, 0, 16);
}

[numthreads(32, 1, 1)]
void transposeA()
{
    // TRANSPOSE: errors.slang:[[@LINE+1]]:{{.*}}error{{.*}}accumulator
    Left(1.0h).Transpose().Store<rows>(buffer, 0, 16);
}

[numthreads(32, 1, 1)]
void permutation()
{
    // PERMUTATION: errors.slang:[[@LINE+1]]:{{.*}}error{{.*}}exactly once
    Left(1.0h).Store(buffer, 0, TensorLayout<2>().Dimension(16, 16), TensorView<2, false, 1, 1>());
}

[numthreads(32, 1, 1)]
void discarded()
{
    let layout = TensorLayout<2>().Dimension(32, 32);
    // DISCARDED: errors.slang:[[@LINE+1]]:{{.*}}warning
    layout.Slice(0, 16, 0, 16);
    Left(1.0h).Store(buffer, 0, layout);
}
