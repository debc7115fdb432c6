// A value of an associated type has the type that goes with the value it came from.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

interface IReader { int read(); }

interface ICodec
{
    associatedtype Packed : IReader;
    Packed pack(int value);
    int unpack(Packed packed);
    This scaled(int factor);
    int sum<let N : int>(int values[N]);
}

struct Whole : IReader
{
    int value;
    int read() { return value; }
}

struct Halves : IReader
{
    float low, high;
    int read() { return int(high); }
}

struct Plain : ICodec
{
    typealias Packed = Whole;
    int scale;
    Whole pack(int value) { return { value * scale }; }
    int unpack(Whole packed) { return packed.value + 1; }
    Plain scaled(int factor) { return { scale * factor }; }
    int sum<let N : int>(int values[N]) { return values[N - 1]; }
}

struct Split : ICodec
{
    typealias Packed = Halves;
    Halves pack(int value) { return { value % 10, value / 10 }; }
    int unpack(Halves packed) { return int(packed.low * 10 + packed.high); }
    Split scaled(int factor) { return this; }
    int sum<let N : int>(int values[N]) { return values[0] + N; }
}

ICodec make(int kind)
{
    if (kind == 0)
        return Plain(2);
    return Split();
}

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    let split = make(zero + 1);
    split.Packed packed = split.pack(47);
    output[0] = split.unpack(packed); // CHECK: {{^}}74{{$}}
    output[1] = packed.read(); // CHECK-NEXT: {{^}}4{{$}}
    IReader reader = make(zero).scaled(5).pack(7);
    output[2] = reader.read(); // CHECK-NEXT: {{^}}70{{$}}
    int values[3] = { 5, 6, 7 };
    output[3] = split.sum(values) * 10 + make(zero).sum(values); // CHECK-NEXT: {{^}}87{{$}}
}
