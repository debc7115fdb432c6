ByteAddressBuffer weights;
ByteAddressBuffer inputs;
RWByteAddressBuffer outputs;
RWByteAddressBuffer gradients;
#include "../../../tests/emulation/kernels/mlp.slang"

[shader("compute")]
[numthreads(THREADS, 1, 1)]
void main(uint3 id : SV_DispatchThreadID)
{
    CoopVec<float, WIDTH>(infer(Neurons.load(inputs, id.x * WIDTH * 2))).store(outputs, id.x * WIDTH * 4);
}
