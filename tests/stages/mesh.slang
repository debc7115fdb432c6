//TEST:SIMPLE(filecheck=TASK):-target spirv-asm -entry taskMain
//TEST:SIMPLE(filecheck=MESH):-target spirv-asm -entry meshMain -fvk-invert-y
//TEST:SIMPLE:-target spirv -o /dev/null -g

struct Payload { uint meshlets[4]; }
struct Vertex { float4 position : SV_Position; float2 uv; }
struct Primitive { uint material; bool isCulled : SV_CullPrimitive; }

groupshared Payload shared_payload;

// TASK: %shared_payload = OpVariable {{.*}} TaskPayloadWorkgroupEXT
// TASK: OpEmitMeshTasksEXT %uint_4 %uint_1 %uint_1 %shared_payload
[shader("amplification")]
[numthreads(4, 1, 1)]
void taskMain(uint id : SV_GroupIndex)
{
    shared_payload.meshlets[id] = id * 2;
    DispatchMesh(4, 1, 1, shared_payload);
}

void place<let N : uint>(OutputVertices<Vertex, N> vertices, uint id) { vertices[id].position = float4(id, id, 0, 1); }

// MESH-DAG: OutputVertices 3
// MESH-DAG: OutputPrimitives{{(EXT|NV)}} 1
// MESH-DAG: OutputTriangles
// MESH-DAG: OpDecorate %faces_material Location 1
// MESH-DAG: OpDecorate %faces_material PerPrimitive
// MESH-DAG: BuiltIn PrimitiveTriangleIndicesEXT
// MESH-DAG: BuiltIn CullPrimitiveEXT
// MESH: OpSetMeshOutputsEXT %uint_3 %uint_1
// MESH: OpFNegate
[shader("mesh")]
[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void meshMain(uint id : SV_GroupIndex, in payload Payload input, out vertices Vertex corners[3],
              out indices uint3 triangles[1], out primitives Primitive faces[1])
{
    SetMeshOutputCounts(3, 1);
    place(corners, id);
    corners[id].uv.y = 1;
    triangles[0] = uint3(0, 1, 2);
    faces[0] = { input.meshlets[0], false };
}
