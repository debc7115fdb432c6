// How a product takes its input, matrix and bias.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate cooperative-vector

// Rows 1 2 3 4 and -1 0 1 2 as bytes; the same as E4M3; and a bias of 100 and 200.
//TEST_INPUT: ubuffer(data=[0x04030201 0x020100FF 0x48444038 0x403800B8 100 200], stride=4):name=memory
ByteAddressBuffer memory;
//TEST_INPUT: ubuffer(stride=4, count=10):out,name=output
RWStructuredBuffer<float> output;

typealias Type = CoopVecComponentType;
static const let byRows = CoopVecMatrixLayout.RowMajor;

void write<T : ICoopElement>(uint slot, CoopVec<T, 2> result)
{
    output[2 * slot] = float(result[0]);
    output[2 * slot + 1] = float(result[1]);
}

[numthreads(1, 1, 1)]
void computeMain()
{
    // Floats round to even and saturate: 2, 4, 127, -128.
    // CHECK: {{^}}-121.0
    // CHECK-NEXT: {{^}}-131.0
    write(0, coopVecMatMul<int, 2>(CoopVec<float, 4>(2.5, 3.5, 300.0, -1e9), Type.SignedInt8, memory, 0, Type.SignedInt8, byRows, false, 4));
    // Integers saturate: 0, 255, 1, 2.
    // CHECK-NEXT: {{^}}521.0
    // CHECK-NEXT: {{^}}5.0
    write(1, coopVecMatMul<int, 2>(CoopVec<int, 4>(-5, 1000, 1, 2), Type.UnsignedInt8, memory, 0, Type.SignedInt8, byRows, false, 4));
    // Packed: -1, 1, 2, 3.
    // CHECK-NEXT: {{^}}119.0
    // CHECK-NEXT: {{^}}209.0
    write(2, coopVecMatMulAddPacked<int, 2>(CoopVec<uint, 1>(0x030201FFu), Type.SignedInt8Packed, 4, memory, 0, Type.SignedInt8,
        memory, 16, Type.SignedInt32, byRows, false, 4));
    // E4M3 has three bits of mantissa and ends at 448: 16, 20, 448, 1/512.
    // CHECK-NEXT: {{^}}1400.0078
    // CHECK-NEXT: {{^}}432.0039
    write(3, coopVecMatMul<float, 2>(CoopVec<float, 4>(17.0, 19.0, 1000.0, 0.002), Type.FloatE4M3, memory, 8, Type.FloatE4M3,
        CoopVecMatrixLayout.InferencingOptimal, false, 0));
    // Transposed, the bytes are the rows 1 2, 3 4, -1 0 and 1 2.
    // CHECK-NEXT: {{^}}931.0
    // CHECK-NEXT: {{^}}2042.0
    write(4, coopVecMatMul<int, 2>(CoopVec<int, 4>(1, 10, 100, 1000), Type.SignedInt32, memory, 0, Type.SignedInt8,
        CoopVecMatrixLayout.TrainingOptimal, true, 0));
}
