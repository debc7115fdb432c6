// Vulkan takes a computed offset only for a gather.
//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

Texture2D<float> source;
RWStructuredBuffer<float> output;

[shader("compute")]
[numthreads(1, 1, 1)]
void main(int2 id : SV_DispatchThreadID)
{
    // CHECK: computed-offset.slang:[[@LINE+1]]:{{.*}}offset{{.*}}compile time
    output[0] = source.Load(int3(0), id);
}
