RWStructuredBuffer<float4> output;
SamplerState filter;

[shader("compute")]
[numthreads(1, 1, 1)]
void main()
{
    let place = float2(0.5);
    let level = 0.0;
    output[0] = spirv_asm {
        %type = OpTypeSampledImage $$Texture2D<float>;
        %image : %type = OpSampledImage $output $filter;
        result : $$float4 = OpImageSampleExplicitLod %image $place Lod $level
    };
}
