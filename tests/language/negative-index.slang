// An index that is out of range in code that may never run still gives a valid module.
//TEST:SIMPLE(filecheck=CHECK):-target spirv-asm
// CHECK: OpAccessChain {{.*}} %uint_4294967295

RWStructuredBuffer<int> data;

[shader("compute")]
[numthreads(1, 1, 1)]
void main()
{
    [ForceUnroll] for (int i = 0; i < 2; ++i)
        if (data[i] > 0)
            data[i] += data[i - 1];
}
