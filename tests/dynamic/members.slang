// Every kind of requirement is dispatched on the type that a value has at run time.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

import inputs.shapes;

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    IShape shape = make(zero + 1);
    output[0] = shape.area(); // CHECK: {{^}}12{{$}}
    output[1] = shape.twice(); // CHECK-NEXT: {{^}}24{{$}}
    shape.grow(2);
    output[2] = shape.area(); // CHECK-NEXT: {{^}}24{{$}}
    shape.width += 4;
    output[3] = shape.area(); // CHECK-NEXT: {{^}}40{{$}}
    output[4] = shape.corners(); // CHECK-NEXT: {{^}}3{{$}}
    output[5] = shape.id; // CHECK-NEXT: {{^}}80{{$}}
    shape = make(zero);
    output[6] = shape.corners() + shape.id; // CHECK-NEXT: {{^}}74{{$}}
    output[7] = make(zero + 1).corners(); // CHECK-NEXT: {{^}}3{{$}}
}
