// Constructors, initial values, properties, subscripts and operators.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

struct Range
{
    int first = 1;
    int end = 4;

    property int size
    {
        get { return end - first; }
        set { end = first + newValue; }
    }
    __subscript(int index) -> int { get { return first + index; } }
    [mutating] void shift(int by) { first += by; end += by; }
}

struct Square
{
    int area;
    __init(int side) { area = side * side; }
}

Square operator+(Square a, Square b)
{
    a.area += b.area;
    return a;
}

//TEST_INPUT: set output = out ubuffer(stride=4, count=5)
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void computeMain(int id : SV_DispatchThreadID)
{
    Range range = {};
    range.size += 2;
    range.shift(10);
    output[0] = range.end;
    output[1] = range[3];
    output[2] = (Square(3) + Square(4)).area;
    output[3] = ((Range)0).end;
    Range partial = { 2 };
    output[4] = partial.size;
}

// CHECK: type:
// CHECK-NEXT: {{^}}16{{$}}
// CHECK-NEXT: {{^}}14{{$}}
// CHECK-NEXT: {{^}}25{{$}}
// CHECK-NEXT: {{^}}4{{$}}
// CHECK-NEXT: {{^}}2{{$}}
