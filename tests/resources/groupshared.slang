// Invocations exchange values through an array that a specialization constant sizes.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

[vk::constant_id(0)] const int count = 2;
groupshared int slots[count * 2];

void publish(inout int slot, int value) { slot = value; }

//TEST_INPUT: set output = out ubuffer(stride=4, count=4)
RWStructuredBuffer<int> output;

[numthreads(4, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    publish(slots[id], id * id);
    GroupMemoryBarrierWithGroupSync();
    output[id] = slots[3 - id];
}

// CHECK: type:
// CHECK-NEXT: {{^}}9{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}1{{$}}
// CHECK-NEXT: {{^}}0{{$}}
