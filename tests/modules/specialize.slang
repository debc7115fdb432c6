// -specialize gives the generic arguments of an entry point by position, and global generic parameters by name.
//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry main -stage compute -specialize Eleven -specialize 8 -specialize Global=Eleven -specialize scale=3

interface IValue { static const int value; }
struct Eleven : IValue { static const int value = 11; }

type_param Global : IValue;
__generic_value_param scale : int;

RWStructuredBuffer<int> output;

// CHECK: LocalSize 8 1 1
// CHECK: OpConstant %int 363
[numthreads(N, 1, 1)]
void main<T : IValue, let N : int>()
{
    output[0] = T.value * Global.value * scale;
}
