// An `export` in any module takes the place of an `extern` declaration and of its default.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

import inputs.count;
import inputs.sampler;
import inputs.scene;

struct Identity : ISampler
{
    static const int taps = 1;
    int sample(int index) { return index; }
}

extern static const int count = 9;
extern static const int unlinked = 5;
extern struct Sampler : ISampler = Identity;
extern struct Fallback : ISampler = Identity;
extern int bias() { return 0; }

//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = count * 10 + unlinked; // CHECK: 35
    output[1] = Sampler().sample(7) + Fallback().sample(100); // CHECK-NEXT: 121
    output[2] = bias(); // CHECK-NEXT: 1000
    output[3] = answer(); // CHECK-NEXT: 41
}
