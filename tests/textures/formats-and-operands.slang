//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm -entry computeMain -stage compute
[format("rgba8")] RWTexture2D<float4> written;
[vk::image_format("rg16snorm")] RWTexture2D<float2> spelt;
RWTexture3D<half2> inferred;
RWTexture1D<float> unknown;
Texture2D textures[];
SamplerComparisonState shadow;

// CHECK-DAG: OpCapability StorageImageWriteWithoutFormat
// CHECK-DAG: OpCapability SampledImageArrayNonUniformIndexing
// CHECK-DAG: OpDecorate %[[BOTH:[0-9]+]] NonUniform
// CHECK-DAG: OpTypeImage %float 2D 0 0 0 2 Rgba8
// CHECK-DAG: OpTypeImage %float 2D 0 0 0 2 Rg16Snorm
// CHECK-DAG: OpTypeImage %float 3D 0 0 0 2 Rg16f
// CHECK-DAG: OpTypeImage %float 1D 0 0 0 2 Unknown
// CHECK: OpImageSampleDrefExplicitLod %float {{.*}} Lod|ConstOffset
// CHECK: OpImageSparseFetch {{.*}} Lod %
[numthreads(1, 1, 1)]
void computeMain(uint3 id : SV_DispatchThreadID)
{
    uint status;
    written[id.xy].xy = spelt[id.xy] + inferred[id];
    unknown[0] = textures[NonUniformResourceIndex(id.x)].SampleCmpLevelZero(shadow, float2(0.5), 0.5, int2(1, 2));
    unknown[1] = textures[0].Load(int3(id), int2(0), status).x + float(CheckAccessFullyMapped(status));
}
