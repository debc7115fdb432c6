// Each invocation infers one sample and adds its gradients to those of the others.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate cooperative-vector
// CHECK: type: uint
// CHECK-NEXT: {{^}}400{{$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;
//TEST_INPUT: ubuffer(stride=4, count=128):name=weights
RWStructuredBuffer<half> weights;
//TEST_INPUT: ubuffer(stride=4, count=512):name=gradients
RWStructuredBuffer<half> gradients;

#define WIDTH 8
#include "kernels/checking.slang"
#include "kernels/mlp.slang"

static const uint layerSize = layerBytes / 2;

float weight(uint layer, uint row, uint column) { return random(layer * layerSize + row * WIDTH + column); }
float bias(uint layer, uint row) { return weight(layer, WIDTH, row); }
float input(uint sample, uint i) { return random(1000 + sample * WIDTH + i); }
float target(uint sample, uint i) { return random(2000 + sample * WIDTH + i); }

float hidden(uint sample, uint row)
{
    float sum = bias(0, row);
    for (uint i = 0; i < WIDTH; ++i)
        sum += weight(0, row, i) * input(sample, i);
    return max(sum, 0);
}

float output(uint sample, uint row)
{
    float sum = bias(1, row);
    for (uint i = 0; i < WIDTH; ++i)
        sum += weight(1, row, i) * hidden(sample, i);
    return sum;
}

/// The derivative of the loss by what a neuron sums.
float slope(uint sample, uint layer, uint row)
{
    float sum = 0;
    for (uint i = 0; i < WIDTH; ++i)
    {
        let factor = layer == 1 ? float(i == row) : hidden(sample, row) > 0 ? weight(1, i, row) : 0;
        sum += factor * (output(sample, i) - target(sample, i));
    }
    return sum;
}

static const uint samples = 4;

[numthreads(invocations, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    for (uint i = thread; i < 2 * layerSize; i += invocations)
        weights[i] = half(random(i));
    AllMemoryBarrierWithGroupSync();
    Neurons x, y;
    for (uint i = 0; i < WIDTH; ++i)
    {
        x[i] = half(input(thread, i));
        y[i] = half(target(thread, i));
    }
    let result = infer(x);
    for (uint i = 0; i < WIDTH; ++i)
        compare(result[i], output(thread, i), 0.01);
    if (thread < samples)
        train(x, y);
    AllMemoryBarrierWithGroupSync();
    for (uint i = thread; i < 2 * (WIDTH + 1) * WIDTH; i += invocations)
    {
        let layer = i % 2;
        let index = i / 2;
        let isBias = index >= WIDTH * WIDTH;
        float sum = 0;
        for (uint sample = 0; sample < samples; ++sample)
        {
            let factor = isBias ? 1 : layer == 0 ? input(sample, index % WIDTH) : hidden(sample, index % WIDTH);
            sum += factor * slope(sample, layer, isBias ? index % WIDTH : index / WIDTH);
        }
        compare(gradients[layer * gradientBytes / 2 + (isBias ? gradientBytes / 4 + index % WIDTH : index)], sum, 0.05);
    }
}
