//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk
//TEST:SIMPLE(filecheck=CODE):-target spirv-asm -entry computeMain -stage compute
//TEST_INPUT:set data = out ubuffer(data=[5 6 0 0], stride=4)
uniform int* data;

// CODE: OpLoad %v2int {{.*}} Aligned 8
// CODE: OpStore {{.*}} Aligned|MakePointerAvailable|NonPrivatePointer 4
[numthreads(1, 1, 1)]
void computeMain()
{
    let pair = loadAligned<8>((int2*)data);
    storeCoherent<4, MemoryScope.Device>(data + 2, pair.x * pair.y);
    data[3] = loadCoherent<4, MemoryScope.Device>(data + 2) + 1;
}

// CHECK: {{^}}1E
// CHECK-NEXT: {{^}}1F
