//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -fvk-use-entrypoint-name
void converge() { spirv_asm { OpExecutionMode __entryPoint MaximallyReconvergesKHR }; }

// A mode goes once to each entry point that reaches the code that asks for it.
// CHECK: OpExecutionMode %asks LocalSize
// CHECK-NEXT: OpExecutionMode %asks MaximallyReconvergesKHR
// CHECK-NEXT: OpExecutionMode %plain LocalSize
// CHECK-NOT: OpExecutionMode
[shader("compute"), numthreads(4, 1, 1)] void asks() { converge(); converge(); }
[shader("compute"), numthreads(1, 1, 1)] void plain() {}
