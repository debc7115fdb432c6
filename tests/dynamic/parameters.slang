// A parameter of interface type may take another type, by assignment or as `out` and `inout`.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

import inputs.shapes;

void replace(inout IShape shape) { shape = Triangle(float2(2, 2)); }
void produce(int kind, out IShape shape) { shape = make(kind); }

int reassigned(IShape shape, bool changes)
{
    if (changes)
        shape = Triangle(float2(10, 10));
    return shape.area() + shape.corners();
}

int passedOn(IShape shape)
{
    replace(shape);
    return shape.area();
}

int cornersOf<T : IShape>(T shape) { return T.corners(); }
void enlarge<T : IShape>(inout T shape) { shape.grow(T.corners()); }

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    IShape shape;
    produce(zero, shape);
    enlarge(shape);
    output[0] = shape.area(); // CHECK: {{^}}49{{$}}
    output[1] = cornersOf(shape); // CHECK-NEXT: {{^}}4{{$}}
    replace(shape);
    output[2] = cornersOf(shape); // CHECK-NEXT: {{^}}3{{$}}
    output[3] = reassigned(Square(2), zero != 0); // CHECK-NEXT: {{^}}8{{$}}
    output[4] = reassigned(Square(2), zero == 0); // CHECK-NEXT: {{^}}53{{$}}
    output[5] = passedOn(Square(9)); // CHECK-NEXT: {{^}}2{{$}}
}
