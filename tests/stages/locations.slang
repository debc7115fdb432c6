//TEST:SIMPLE(filecheck=VERTEX):-target spirv-asm -entry vertexMain
//TEST:SIMPLE(filecheck=FRAGMENT):-target spirv-asm -entry fragmentMain
//TEST:SIMPLE(filecheck=BOTH):-target spirv-asm

struct Attributes
{
    float3 position : POSITION;
    float3x4 transform : TRANSFORM;
    double4 wide : WIDE;
    float weights[2] : WEIGHTS;
}

struct Pair { float2 uv; int material; }

struct Interpolants
{
    float4 position : SV_Position;
    Pair pairs[2];
    noperspective centroid float depth;
    bool isLit;
    float far : SV_ClipDistance1;
    float near : SV_ClipDistance0;
}

// VERTEX-DAG: OpDecorate %first Location 0
// VERTEX-DAG: OpDecorate %pinned Location 1
// VERTEX-DAG: OpDecorate %input_position Location 2
// VERTEX-DAG: OpDecorate %input_transform Location 3
// VERTEX-DAG: OpDecorate %input_wide Location 7
// VERTEX-DAG: OpDecorate %input_weights Location 9
// VERTEX-DAG: OpDecorate %vertexMain_pairs_uv Location 0
// VERTEX-DAG: OpDecorate %vertexMain_pairs_material Location 2
// VERTEX-DAG: OpDecorate %vertexMain_isLit Location 5
// VERTEX-DAG: BuiltIn BaseVertex
// VERTEX-DAG: BuiltIn ClipDistance
[shader("vertex")]
Interpolants vertexMain(float first, [vk::location(1)] float pinned, Attributes input, uint id : SV_VertexID)
{
    Interpolants output = {};
    output.position = float4(input.position, first) + input.transform[1] + float4(input.wide);
    output.depth = pinned + input.weights[id];
    return output;
}

// FRAGMENT-DAG: OpExecutionMode %fragmentMain OriginUpperLeft
// FRAGMENT-DAG: OpExecutionMode %fragmentMain DepthReplacing
// FRAGMENT-DAG: OpExecutionMode %fragmentMain DepthLess
// FRAGMENT-DAG: OpExecutionMode %fragmentMain EarlyFragmentTests
// FRAGMENT-DAG: OpDecorate %input_pairs_material Location 2
// FRAGMENT-DAG: OpDecorate %input_pairs_material Flat
// FRAGMENT-DAG: OpDecorate %input_depth Location 4
// FRAGMENT-DAG: OpDecorate %input_depth NoPerspective
// FRAGMENT-DAG: OpDecorate %input_depth Centroid
// FRAGMENT-DAG: BuiltIn FragCoord
// FRAGMENT-NOT: %input_isLit =
[shader("fragment")]
[earlydepthstencil]
float4 fragmentMain(Interpolants input, out float depth : SV_DepthLessEqual) : SV_Target
{
    depth = input.depth + input.near;
    return input.position * input.pairs[1].material;
}

// BOTH: OpEntryPoint Vertex %vertexMain "vertexMain"
// BOTH: OpEntryPoint Fragment %fragmentMain "fragmentMain"
