//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

RWStructuredBuffer<int> output;

// Each entry point gets a copy of its own.
// CHECK-DAG: OpReturnValue %int_5
// CHECK-DAG: OpReturnValue %int_7
int width() { return WorkgroupSize().x; }

[numthreads(5, 1, 1)]
void first() { output[0] = width(); }

[numthreads(7, 1, 1)]
void second() { output[0] = width(); }
