// Type, value and variadic parameters, associated types and extensions.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

interface IContainer
{
    associatedtype Element : IArithmetic;
    static const int count;
    Element at(int index);
}

struct Repeated<T : IArithmetic, let N : int> : IContainer
{
    typealias Element = T;
    static const int count = N;
    T value;
    T at(int index) { return value; }
}

extension<C : IContainer> C
{
    C.Element total()
    {
        var sum = at(0);
        for (int i = 1; i < count; ++i)
            sum = sum + at(i);
        return sum;
    }
}

int sumOfAll<each T : __BuiltinIntegerType>(expand each T values)
{
    int sum = 0;
    expand sum += int(each values);
    return sum;
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=3)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    output[0] = Repeated<int, 4>(id + 3).total();
    output[1] = int(Repeated<float, 3>(1.5).total());
    output[2] = sumOfAll(1, 2u, int64_t(3));
}

// CHECK: type:
// CHECK-NEXT: {{^}}12{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}6{{$}}
