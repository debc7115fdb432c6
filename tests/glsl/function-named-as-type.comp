// A function cannot have the name of a type, and calling it is no crash.
//TEST:GLSLC(filecheck=CHECK):-S -o -
#version 460
layout(local_size_x = 1) in;

// CHECK: error: the name 'vec4' is reserved
void vec4() {}
void main() { vec4(1); }
