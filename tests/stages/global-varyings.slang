//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm

// CHECK-DAG: OpDecorate %tint Location 3
// CHECK-DAG: OpDecorate %index Location 0
// CHECK-DAG: OpDecorate %index Flat
// CHECK-DAG: OpDecorate %color Location 0
layout(location = 3) in float4 tint;
in int index;
out float4 color;

void shade() { color = tint * index; }

[shader("fragment")]
void main() { shade(); }
