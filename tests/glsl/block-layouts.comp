//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -Xslang -O2
#version 460

// Each word of the input holds its own index, so a value tells where it was read.

layout(local_size_x = 1) in;

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { float results[]; };

struct Inner { mat2 m; };
//TEST_INPUT:ubuffer(data=[0.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0 9.0 10.0 11.0 12.0 13.0 14.0 15.0 16.0 17.0 18.0 19.0 20.0 21.0 22.0 23.0], stride=4):name=padded
layout(binding = 1, std140) buffer Padded { float a[2]; mat2 columns; layout(row_major) Inner rows; } padded;
//TEST_INPUT:ubuffer(data=[0.0 1.0 2.0 3.0 4.0 5.0 6.0 7.0 8.0 9.0 10.0 11.0 12.0 13.0 14.0 15.0], stride=4):name=placed
layout(binding = 2, std430) buffer Placed { float a; vec2 b; layout(offset = 20) float c; layout(align = 32) float d; } placed;

void main() {
    results[0] = padded.a[1];
    results[1] = padded.columns[1][0];
    results[2] = padded.rows.m[1][0];
    Inner copy = padded.rows;
    results[3] = copy.m[0][1];
    results[4] = placed.b.x;
    results[5] = placed.c;
    results[6] = placed.d;
}

// CHECK: {{^}}4{{(.0+)?$}}
// CHECK-NEXT: {{^}}12{{(.0+)?$}}
// CHECK-NEXT: {{^}}17{{(.0+)?$}}
// CHECK-NEXT: {{^}}20{{(.0+)?$}}
// CHECK-NEXT: {{^}}2{{(.0+)?$}}
// CHECK-NEXT: {{^}}5{{(.0+)?$}}
// CHECK-NEXT: {{^}}8{{(.0+)?$}}
