// A triangle covers the upper left half of the picture, and its colour varies from left to right.
//TEST:RENDER(filecheck-buffer=CHECK):-vk -picture-size 4

//TEST_INPUT: attribute(location=0, stride=8, data=[-1.0 -1.0  0.9 -1.0  -1.0 0.9])
//TEST_INPUT: attribute(location=1, stride=4, data=[0.0 0.95 0.0])
//TEST_INPUT: set blue = 0.5
uniform float blue;

struct Corner
{
    float4 position : SV_Position;
    float red : RED;
}

Corner vertexMain(float2 position : POSITION, float red : RED)
{
    return { float4(position, 0, 1), red };
}

float4 fragmentMain(Corner corner) : SV_Target
{
    return float4(corner.red, corner.position.y, blue, 1);
}

// CHECK: 0,0: 0.125 0.5 0.5 1
// CHECK: 2,0: 0.625 0.5 0.5 1
// CHECK: 1,1: 0.375 1.5 0.5 1
// CHECK: 3,3: 0 0 0 0
