//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0 0 0 0 0], stride=4):out,name=results
RWStructuredBuffer<int> results;

[numthreads(4, 1, 1)]
void computeMain()
{
    let lane = int(WaveGetLaneIndex());
    let value = lane * 2 - 3;
    let answers : int[12] = {
        WaveActiveSum(value), WaveActiveProduct(value), WaveActiveMin(value), int(WaveActiveMin(uint(value))),
        WavePrefixSum(value), WaveActiveBitOr(1 << lane), int(WaveActiveCountBits(value > 0)), int(WavePrefixCountBits(value < 0)),
        WaveReadLaneAt(value, 1), QuadReadAcrossDiagonal(value), WaveActiveMax(int2x2(0, value, 0, 0))[0][1],
        int(WaveActiveAllEqual(int2x2(1))) + 2 * int(WaveActiveAllEqual(int2x2(0, 0, value, 0))) };
    if (lane == 3)
        for (int i = 0; i < 12; ++i)
            results[i] = answers[i];
}

// CHECK: type: int32_t
// CHECK-NEXT: {{^}}0
// CHECK-NEXT: {{^}}9
// CHECK-NEXT: {{^}}-3
// CHECK-NEXT: {{^}}1
// CHECK-NEXT: {{^}}-3
// CHECK-NEXT: {{^}}15
// CHECK-NEXT: {{^}}2
// CHECK-NEXT: {{^}}2
// CHECK-NEXT: {{^}}-1
// CHECK-NEXT: {{^}}-3
// CHECK-NEXT: {{^}}3
// CHECK-NEXT: {{^}}1
