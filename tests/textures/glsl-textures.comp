//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main
#version 460
#extension GL_KHR_shader_subgroup_arithmetic : require

// Without derivatives, `texture` reads level 0.

layout(local_size_x = 4) in;

//TEST_INPUT:ubuffer(data=[0 0 0 0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { int results[]; };
//TEST_INPUT:Texture2D(size=4, content=one):name=ones
layout(binding = 1) uniform texture2D ones;
//TEST_INPUT:Sampler:name=nearest
layout(binding = 2) uniform sampler nearest;
//TEST_INPUT:RWTexture2D(format=R32Sint, size=4, content=zero, mipMaps=1):name=counts
layout(binding = 3, r32i) coherent uniform iimage2D counts;

void main()
{
    int lane = int(gl_LocalInvocationIndex);
    imageAtomicAdd(counts, ivec2(1, 2), subgroupInclusiveAdd(lane));
    memoryBarrierImage();
    barrier();
    results[0] = int(dot(texture(sampler2D(ones, nearest), vec2(0.5)), vec4(1, 2, 3, 4)));
    results[1] = int(textureProjLod(sampler2D(ones, nearest), vec4(1, 1, 0, 2), 0.0).x + texelFetch(sampler2D(ones, nearest), ivec2(1), 1).y);
    results[2] = textureSize(sampler2D(ones, nearest), 1).y;
    results[3] = imageSize(counts).x;
    results[4] = imageLoad(counts, ivec2(1, 2)).x;
}

// CHECK: type: int32_t
// CHECK-NEXT: {{^}}10
// CHECK-NEXT: {{^}}2
// CHECK-NEXT: {{^}}2
// CHECK-NEXT: {{^}}4
// CHECK-NEXT: {{^}}10
