// A type that holds a resource can be an interface-typed value where the compiler sees which type it is.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

interface ISource
{
    int get();
    [mutating] void advance() {}
}

interface IHeld { int get(); }

struct Buffered : ISource, IHeld
{
    StructuredBuffer<int> buffer;
    int position = 0;
    int get() { return buffer[position]; }
    [mutating] override void advance() { ++position; }
}

struct Fixed : ISource
{
    int value;
    int get() { return value; }
}

struct Doubled : ISource
{
    int value;
    int get() { return 2 * value; }
}

struct Holder { IHeld held; }

ISource make(int kind)
{
    if (kind == 0)
        return Fixed(4);
    return Doubled(4);
}

int read(ISource source) { return source.get(); }
Holder hold(StructuredBuffer<int> buffer) { return { Buffered(buffer) }; }

//TEST_INPUT:ubuffer(data=[5 6], stride=4):name=numbers
StructuredBuffer<int> numbers;

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    ISource known = Buffered(numbers);
    known.advance();
    output[0] = known.get() + read(known); // CHECK: {{^}}12{{$}}
    output[1] = read(make(zero + 1)); // CHECK-NEXT: {{^}}8{{$}}
    output[2] = hold(numbers).held.get(); // CHECK-NEXT: {{^}}5{{$}}
}
