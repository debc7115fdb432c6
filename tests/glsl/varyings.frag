//TEST:GLSLC(filecheck=CHECK):-S -o - --target-env=vulkan1.2 -fauto-map-locations
#version 450

// Qualifiers become decorations and modes; members follow their block's location, and the rest take free ones.

layout(early_fragment_tests) in;
layout(location = 1) in Surface { vec3 normal; layout(location = 4) flat int material; mat2 basis; } surface;
centroid in vec2 uv;
layout(location = 0, index = 1) out vec4 blend;

void main() { blend = vec4(surface.normal * surface.basis[0].x + uv.x + surface.material, gl_FragCoord.z); }

// CHECK-DAG: OpExecutionMode %{{.*}} EarlyFragmentTests
// CHECK-DAG: OpExecutionMode %{{.*}} OriginUpperLeft
// CHECK-DAG: OpMemberDecorate %Surface 0 Location 1
// CHECK-DAG: OpMemberDecorate %Surface 1 Flat
// CHECK-DAG: OpMemberDecorate %Surface 2 Location 5
// CHECK-DAG: OpDecorate %uv Location 0
// CHECK-DAG: OpDecorate %uv Centroid
// CHECK-DAG: OpDecorate %blend Index 1
// CHECK-DAG: BuiltIn FragCoord
