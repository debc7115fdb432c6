//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -Xslang -O2
#version 460

// Matrices are built and indexed by columns, and `*` is their product, at run time as in constants.

layout(local_size_x = 1) in;

//TEST_INPUT:ubuffer(data=[1.0 2.0], stride=4):name=inputs
layout(binding = 1) readonly buffer Inputs { float inputs[]; };
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { float results[]; };

const mat2x3 known = mat2x3(1, 2, 3, 4, 5, 6);
const vec3 folded = known * vec2(1, 10);

void main() {
    mat2x3 m = mat2x3(inputs[0], inputs[1], 3, 4, 5, 6);
    vec3 column = m * vec2(1, 10);
    vec2 row = vec3(1, 10, 100) * m;
    results[0] = column.y;
    results[1] = folded.y;
    results[2] = row.y;
    results[3] = (m * mat2(0, 1, 1, 0))[0][2];
    mat3 grown = mat3(m);
    results[4] = grown[2][2] + grown[2][0] + grown[1][0];
    results[5] = mat2(inputs[1])[1][1] + mat2(inputs[1])[0][1];
    results[6] = outerProduct(vec3(1, 2, 3), vec2(inputs[1], 5))[1][2];
    results[7] = inverse(mat2(inputs[1], 0, 1, 1))[1][0];
    row *= mat2(0, 1, 1, 0);
    results[8] = row.x;
}

// CHECK: {{^}}52{{(.0+)?$}}
// CHECK-NEXT: {{^}}52{{(.0+)?$}}
// CHECK-NEXT: {{^}}654{{(.0+)?$}}
// CHECK-NEXT: {{^}}6{{(.0+)?$}}
// CHECK-NEXT: {{^}}5{{(.0+)?$}}
// CHECK-NEXT: {{^}}2{{(.0+)?$}}
// CHECK-NEXT: {{^}}15{{(.0+)?$}}
// CHECK-NEXT: {{^}}-0.5{{0*$}}
// CHECK-NEXT: {{^}}654{{(.0+)?$}}
