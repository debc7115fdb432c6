//TEST:SIMPLE(filecheck=HULL):-target spirv-asm -entry hullMain
//TEST:SIMPLE(filecheck=DOMAIN):-target spirv-asm -entry domainMain
//TEST:SIMPLE:-target spirv -o /dev/null

struct Point { float4 position : SV_Position; float3 normal; }
struct Constants { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float3 centre; }

float3 sumOf(OutputPatch<Point, 4> points) { return points[0].normal + points[3].normal; }

Constants constants(InputPatch<Point, 3> input, OutputPatch<Point, 4> output)
{
    return { { 1, 2, 3 }, input[2].normal.x, sumOf(output) };
}

// HULL-DAG: OpExecutionMode %hullMain SpacingFractionalOdd
// HULL-DAG: OpExecutionMode %hullMain VertexOrderCcw
// HULL-DAG: OpExecutionMode %hullMain Triangles
// HULL-DAG: OpExecutionMode %hullMain OutputVertices 4
// HULL-DAG: OpDecorate %constants_centre Location 1
// HULL-DAG: OpDecorate %constants_centre Patch
// HULL-DAG: %input_normal = OpVariable %_ptr_Input__arr_v3float_uint_3
// HULL-DAG: %hullMain_normal = OpVariable %_ptr_Output__arr_v3float_uint_4
// HULL: OpControlBarrier
// HULL: OpStore %constants_centre
[shader("hull")]
[domain("tri")]
[partitioning("fractional_odd")]
[outputtopology("triangle_ccw")]
[outputcontrolpoints(4)]
[patchconstantfunc("constants")]
Point hullMain(InputPatch<Point, 3> input, uint id : SV_OutputControlPointID)
{
    return input[min(id, 2u)];
}

// DOMAIN-DAG: OpDecorate %points_normal Location 0
// DOMAIN-DAG: OpDecorate %patch_centre Location 1
// DOMAIN-DAG: OpDecorate %patch_centre Patch
// DOMAIN-DAG: BuiltIn TessCoord
[shader("domain")]
[domain("tri")]
float4 domainMain(OutputPatch<Point, 4> points, Constants patch, float3 at : SV_DomainLocation) : SV_Position
{
    return float4(sumOf(points) * at + patch.centre, patch.edges[1]);
}
