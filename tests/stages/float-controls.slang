//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -fp-mode precise -denorm-mode-fp16 preserve -denorm-mode-fp32 ftz

RWStructuredBuffer<float> values;

// CHECK-DAG: DenormPreserve 16
// CHECK-DAG: DenormFlushToZero 32
// CHECK-DAG: OpDecorate [[PRODUCT:%[0-9]+]] NoContraction
// CHECK: [[PRODUCT]] = OpFMul
[numthreads(1, 1, 1)]
void main() { values[0] = values[1] * values[2] + values[3]; }
