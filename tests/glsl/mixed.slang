//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

// Slang that imports GLSL has its blocks, variables and operators, and keeps its own generics.

import glsl;

//TEST_INPUT:ubuffer(data=[0 0 0], stride=4):out,name=Results
layout(binding = 0) buffer Results { int results[]; };
layout(local_size_x = 2) in;

const int scale = 10;
T twice<T : IArithmetic>(T value) { return value + value; }

void computeMain() {
    if (gl_GlobalInvocationID.x != 1) return;
    results[0] = int((mat2(1, 2, 3, 4) * vec2(1, scale)).x);
    results[1] = int(ivec2(1, 2) != ivec2(1, 3));
    results[2] = twice(int(gl_WorkGroupSize.x));
}

// CHECK: 31
// CHECK-NEXT: 1
// CHECK-NEXT: 4
