//TEST:GLSLC(filecheck=CHECK):-S -o - --target-env=vulkan1.3 -O
#version 460
#extension GL_EXT_demote_to_helper_invocation : require

// `demote` has an effect although it has no result, and gl_HelperInvocation is read after it.

layout(location = 0) out float helps;

void main() {
    if (gl_FragCoord.x < 4) demote;
    helps = float(gl_HelperInvocation);
}

// CHECK: OpDemoteToHelperInvocation
// CHECK: OpIsHelperInvocationEXT
