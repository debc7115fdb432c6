//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -entry main -Xslang -O2
#version 460

// Specialization constants size the workgroup and its arrays; shared memory, barriers and atomics work on them.

layout(local_size_x = 4) in;

//TEST_INPUT:ubuffer(data=[0 0], stride=4):out,name=results
layout(binding = 0) buffer Results { int results[]; };

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint perThread = 2;

shared uint values[gl_WorkGroupSize.x * perThread];
shared uint total;

void main() {
    if (gl_LocalInvocationIndex == 0) total = 0;
    for (uint i = 0; i < perThread; ++i) values[gl_LocalInvocationID.x * perThread + i] = gl_LocalInvocationID.x + i;
    barrier();
    atomicAdd(total, values[values.length() - 1 - gl_LocalInvocationID.x]);
    barrier();
    results[0] = int(total);
    results[1] = values.length();
}

// CHECK: {{^}}12{{$}}
// CHECK-NEXT: {{^}}8{{$}}
