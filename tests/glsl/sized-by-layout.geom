//TEST:GLSLC(filecheck=CHECK):-S -o - --target-env=vulkan1.2
#version 450

// The input primitive sizes the inputs, and constant indices size gl_ClipDistance.

layout(location = 0) in vec2 uv[];
layout(lines_adjacency) in;
layout(points, max_vertices = 4) out;

void main() {
    for (int i = 0; i < gl_in.length(); ++i) {
        gl_Position = gl_in[i].gl_Position;
        gl_ClipDistance[2] = uv[i].x;
        EmitVertex();
    }
}

// CHECK-DAG: OpExecutionMode %{{.*}} InputLinesAdjacency
// CHECK-DAG: OpExecutionMode %{{.*}} OutputVertices 4
// CHECK-DAG: OpTypeArray %v2float %uint_4
// CHECK-DAG: OpTypeArray %v4float %uint_4
// CHECK-DAG: OpTypeArray %float %uint_3
