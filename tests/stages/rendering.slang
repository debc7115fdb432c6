//TEST:RENDER(filecheck-buffer=CHECK):-vk -picture-size 2
//TEST:RENDER(filecheck-buffer=FLIPPED):-vk -picture-size 2 -fvk-invert-y

struct Pair { float weight; int number; }

struct Interpolants
{
    float4 position : SV_Position;
    float height;
    Pair pairs[2];
    bool isSet;
    float2x3 matrix;
}

Interpolants vertexMain(uint id : SV_VertexID)
{
    const float2 corner = float2(id & 1, id >> 1) * 4 - 1;
    return { float4(corner, 0, 1), corner.y, { { 1, 2 }, { 3, 4 } }, true, float2x3(1, 2, 3, 4, 5, 6) };
}

float4 fragmentMain(Interpolants input) : SV_Target
{
    const int column = int(input.position.x);
    return float4(input.height > 0, input.pairs[column].number == 2 + 2 * column, input.isSet,
                  round(input.matrix[1][0]) == 4);
}

// CHECK: 0,0: 0 1 1 1
// CHECK: 1,0: 0 1 1 1
// CHECK: 0,1: 1 1 1 1
// FLIPPED: 0,0: 1 1 1 1
// FLIPPED: 0,1: 0 1 1 1
