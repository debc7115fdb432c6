public interface ISampler { static float position(int index); }
public struct BoxSampler : ISampler { public static float position(int index) { return index; } }

#include "modules-1.slang"

RWStructuredBuffer<float> output;

[numthreads(1, 1, 1)]
void main() { output[0] = weight(sampleCount) * Sampler.position(2); }
