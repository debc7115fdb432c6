//DIAGNOSTIC_TEST:SIMPLE(diag=CHECK):-target spirv -no-codegen

StructuredBuffer<int> noIndex : register(t);
//CHECK:                        ^ E39007

[vk::binding(2, 1)] ParameterBlock<float> block;
//CHECK: E39015

[vk::binding(4)] StructuredBuffer<int> first;
[vk::binding(4)] StructuredBuffer<int> second;
//CHECK:                               ^ E39001

[numthreads(1, 1, 1)]
void main() {}

Sampler2D combined : register(t9);
//CHECK:  ^ E39029
