//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -Xslang -O2
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_integer_dot_product : require

// Functions whose meaning differs from that of their Slang namesakes, and those that take scalars for vectors.

layout(local_size_x = 1) in;

//TEST_INPUT:ubuffer(data=[-5.0], stride=4):name=inputs
layout(binding = 1) readonly buffer Inputs { float inputs[]; };
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { float results[]; };

const int sized[max(2, int(sqrt(9.0)))] = int[](1, 2, 3);

void main() {
    float x = inputs[0];
    results[0] = mod(x, 4);
    results[1] = sign(x) * 0.5;
    results[2] = mix(vec2(0, 10), vec2(1, 20), 0.25).y + mix(1.0, 2.0, x < 0);
    results[3] = clamp(vec2(x, 9), 0, 5).y + max(ivec2(int(x)), 3).x;
    results[4] = findMSB(int(-x)) + bitCount(7u) + findLSB(0);
    results[5] = uintBitsToFloat(floatBitsToUint(x) & 0x7FFFFFFFu);
    uint carry;
    results[6] = uaddCarry(0xFFFFFFFFu, uint(-x), carry) + 10 * carry;
    results[7] = float(all(lessThan(vec2(x, 1), vec2(0, 2)))) + sized.length();
    results[8] = ldexp(x, 2) + roundEven(2.5);
    results[9] = unpack8(0x04030201u).z + dotPacked4x8EXT(int(x) & 0xFF, 0x00000002);
}

// CHECK: {{^}}3{{(.0+)?$}}
// CHECK-NEXT: {{^}}-0.5{{0*$}}
// CHECK-NEXT: {{^}}14.5{{0*$}}
// CHECK-NEXT: {{^}}8{{(.0+)?$}}
// CHECK-NEXT: {{^}}4{{(.0+)?$}}
// CHECK-NEXT: {{^}}5{{(.0+)?$}}
// CHECK-NEXT: {{^}}14{{(.0+)?$}}
// CHECK-NEXT: {{^}}4{{(.0+)?$}}
// CHECK-NEXT: {{^}}-18{{(.0+)?$}}
// CHECK-NEXT: {{^}}-7{{(.0+)?$}}
