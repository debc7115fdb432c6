//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm
#version 460
#extension GL_EXT_buffer_reference2 : require

// What Slang allows and GLSL does not.

layout(binding = 0) writeonly buffer Sink { float sink; };
layout(binding = 1) readonly buffer Source { float source; };
// CHECK: :[[@LINE+1]]:{{.*}}must be in a block
uniform float loose;
// CHECK: :[[@LINE+1]]:{{.*}}GL_EXT_shader_explicit_arithmetic_types_int8
int8_t narrow;

void main() {
    // CHECK: :[[@LINE+1]]:{{.*}}expected 'int', but this is 'float'
    int truncated = 1.5;
    // CHECK: :[[@LINE+1]]:{{.*}}expected 'vec3', but this is 'float'
    vec3 splat = 1.0;
    // CHECK: :[[@LINE+1]]:{{.*}}expected 'bool', but this is 'int'
    if (1) {}
    // CHECK: :[[@LINE+1]]:{{.*}}'later' is not declared
    later();
    // CHECK: :[[@LINE+1]]:{{.*}}'lerp' is not declared
    lerp(0.0, 1.0, 0.5);
    // CHECK: :[[@LINE+1]]:{{.*}}cannot be modified
    source = 1.0;
    // CHECK: :[[@LINE+1]]:{{.*}}'writeonly'
    float read = sink;
    // CHECK: :[[@LINE+1]]:{{.*}}'gl_FragCoord' cannot be used in a compute shader
    gl_FragCoord;
    // CHECK: :[[@LINE+1]]:{{.*}}has 3 components, but 2 are given
    vec3(1, 2);
}

void later() {}

// CHECK: :[[@LINE+1]]:{{.*}}power of 2
layout(buffer_reference, buffer_reference_align = 0) buffer Unaligned { int x; };
Unaligned next(Unaligned block) { return block + 1; }
