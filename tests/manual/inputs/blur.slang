RWStructuredBuffer<float> pixels;

[shader("compute")] [numthreads(64, 1, 1)]
void blur(uint i : SV_DispatchThreadID) { pixels[i] = (pixels[i] + pixels[i + 64]) / 2; }
