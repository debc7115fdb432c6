// Types that only a dispatched method converts to the interface are found too.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0], stride=4):out,name=output
RWStructuredBuffer<int> output;

interface IState
{
    int number();
    IState next();
}

struct Counting<let N : int> : IState
{
    int number() { return N; }
    IState next() { return Counting<(N + 1) % 5>(); }
}

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    IState state = Counting<0>();
    int trace = 0;
    for (int i = zero; i < 7; ++i)
    {
        state = state.next();
        trace = trace * 10 + state.number();
    }
    output[0] = trace; // CHECK: {{^}}1234012{{$}}
}
