struct Material { float3 tint; float roughness[2]; Texture2D albedo; SamplerState filter; }

ParameterBlock<Material> material;
[vk::constant_id(4)] const int quality = 1;
[vk::binding(3)] AppendStructuredBuffer<float2> hits;
[vk::push_constant] ConstantBuffer<float4x4> view;

struct Input { float4 position : SV_Position; float2 uv : TEXCOORD3; sample float3 normal; }

[shader("fragment")]
float4 shade(Input input) : SV_Target { return 0; }

[numthreads(8, quality, 1)]
void cull() {}
