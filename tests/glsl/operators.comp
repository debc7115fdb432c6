//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -Xslang -O2
#version 460

// `==` compares whole values, operands widen, and `out` parameters are copies.

layout(local_size_x = 1) in;

//TEST_INPUT:ubuffer(data=[7 0], stride=4):name=inputs
layout(binding = 1) readonly buffer Inputs { int inputs[]; };
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { int results[]; };

struct Pair { int first; float second[2]; };

int shadow = 1;
void change(inout int value) { value += 10; shadow += 100; }
int pick(float x) { return 1; }
int pick(double x) { return 2; }
int pick(uint x, float y) { return 3; }

void main() {
    int seven = inputs[0];
    Pair a = Pair(seven, float[](1, 2));
    Pair b = {7, {1, 2}};
    results[0] = int(a == b);
    b.second[1] = 3;
    results[1] = int(a != b) + int(ivec2(seven, 1) == ivec2(7, 2));
    results[2] = seven % 4 + (ivec2(seven) << 1).y;
    results[3] = int(-seven > 0u);
    change(shadow);
    results[4] = shadow;
    results[5] = pick(seven) + 10 * pick(1.0lf) + 100 * pick(seven, seven);
    results[6] = int(true ^^ seven > 0);
    ivec4 v = ivec4(ivec3(1, 2, seven), ivec2(4, 5));
    v.zx += ivec2(10, 20);
    results[7] = v.x + v.z + v.w;
    int grid[2][3] = int[2][3](int[](1, 2, 3), int[](4, 5, 6));
    results[8] = grid[1][seven - 5] + 10 * grid.length() + 100 * grid[0].length();
    results[9] = inputs.length();
}

// CHECK: {{^}}1{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}17{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}11{{$}}
// CHECK-NEXT: {{^}}321{{$}}
// CHECK-NEXT: {{^}}0{{$}}
// CHECK-NEXT: {{^}}42{{$}}
// CHECK-NEXT: {{^}}326{{$}}
// CHECK-NEXT: {{^}}2{{$}}
