RWByteAddressBuffer memory;

[shader("compute")]
[numthreads(1, 1, 1)]
void main()
{
    let f16 = CoopVecComponentType.Float16;
    let f32 = CoopVecComponentType.Float32;
    let narrow = coopVecMatMul<half, 8>(CoopVec<half, 8>.load(memory), f16, memory, 64, f16, CoopVecMatrixLayout.RowMajor, false, 16);
    let wide = coopVecMatMul<float, 4>(CoopVec<float, 8>(narrow), f32, memory, 256, f32, CoopVecMatrixLayout.RowMajor, false, 32);
    coopVecReduceSumAccumulate(wide, memory, 512);
}
