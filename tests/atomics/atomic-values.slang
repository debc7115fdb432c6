//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk
//TEST_INPUT:ubuffer(data=[0 100 0 0 0 0], stride=4):out,name=results
RWStructuredBuffer<Atomic<int>> results;
groupshared Atomic<uint> arrivals;

[numthreads(4, 1, 1)]
void computeMain(int i : SV_GroupIndex)
{
    if (i == 0)
        arrivals.store(0);
    GroupMemoryBarrierWithGroupSync();
    results[0] += i;
    results[1].sub(i, MemoryOrder.AcquireRelease);
    results[2].min(-i);
    results[3] |= 1 << i;
    if (results[4].compareExchange(0, 7) == 0)
        arrivals += 10;
    arrivals++;
    GroupMemoryBarrierWithGroupSync();
    results[5].store(int(arrivals.load(MemoryOrder.Acquire)), MemoryOrder.Release);
}

// CHECK: {{^}}6
// CHECK-NEXT: {{^}}5E
// CHECK-NEXT: {{^}}FFFFFFFD
// CHECK-NEXT: {{^}}F
// CHECK-NEXT: {{^}}7
// CHECK-NEXT: {{^}}E
