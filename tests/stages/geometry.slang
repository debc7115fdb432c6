//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

struct Vertex { float4 position : SV_Position; float3 color; }
struct Layered { Vertex vertex; uint layer : SV_RenderTargetArrayIndex; }

void emit(inout LineStream<Layered> stream, Vertex vertex, uint layer) { stream.Append({ vertex, layer }); }

// CHECK-DAG: Invocations 2
// CHECK-DAG: OutputVertices 6
// CHECK-DAG: InputTrianglesAdjacency
// CHECK-DAG: OutputLineStrip
// CHECK-DAG: BuiltIn Layer
// CHECK-DAG: %input_color = OpVariable %_ptr_Input__arr_v3float_uint_6
// CHECK: OpEndPrimitive
// CHECK: OpStore %stream_vertex_color
// CHECK: OpEmitVertex
[shader("geometry")]
[instance(2)]
[maxvertexcount(6)]
void main(triangleadj Vertex input[6], inout LineStream<Layered> stream, uint instance : SV_GSInstanceID)
{
    for (int i = 0; i < 6; ++i)
        emit(stream, input[i], instance);
    stream.RestartStrip();
}
