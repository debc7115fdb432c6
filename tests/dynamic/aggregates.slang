// Interface-typed values live in fields, arrays, optionals and static or shared variables.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

import inputs.shapes;

struct Scene
{
    int scale;
    IShape shapes[2];
}

static IShape fallback = Square(5);
groupshared IShape sharedShape;

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    Scene scene = { 10, { make(zero), make(zero + 1) } };
    scene.shapes[zero].grow(1);
    output[0] = scene.scale * scene.shapes[zero].area() + scene.shapes[zero + 1].area(); // CHECK: {{^}}172{{$}}
    Optional<IShape> maybe = none;
    output[1] = maybe.hasValue ? 1 : fallback.area(); // CHECK-NEXT: {{^}}25{{$}}
    maybe = scene.shapes[1];
    sharedShape = maybe.value;
    output[2] = sharedShape.area(); // CHECK-NEXT: {{^}}12{{$}}
    output[3] = scene.shapes[zero + 1].corners(); // CHECK-NEXT: {{^}}3{{$}}
}
