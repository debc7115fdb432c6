//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT: ubuffer(data=[0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<float> output;

interface IShape { float area(); }
struct Square : IShape { float side; float area() { return side * side; } }
struct Circle : IShape { float radius; float area() { return 3 * radius * radius; } }

#include "architecture-1.slang"
#include "autodiff-1.slang"
#include "interfaces-1.slang"
#include "library-1.slang"

[numthreads(1, 1, 1)]
void computeMain(uint zero : SV_DispatchThreadID)
{
    // 3 (2 cos 2 + sin 2)
    // CHECK: {{^}}0.231
    // CHECK-NEXT: {{^}}0.231
    output[0] = forwardSlope(2);
    output[1] = reverseSlope(2);
    // CHECK-NEXT: {{^}}12.0
    // CHECK-NEXT: {{^}}12.0
    output[2] = measure(zero);
    output[3] = measure(zero + 1);
    // CHECK-NEXT: {{^}}3.0
    output[4] = countbits(zero + 0x15);
    // CHECK-NEXT: {{^}}2.0
    output[5] = reverse(zero + 0x40000000);
    // CHECK-NEXT: {{^}}9.0
    output[6] = magnitude(zero - 9);
}
