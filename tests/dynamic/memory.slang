// In memory a value is a reserved `uint2`, a `uint2` with the id of its type, and then its fields.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

[anyValueSize(8)]
interface IValue { int get(); }

struct One : IValue
{
    int value;
    int get() { return value; }
}

struct Two : IValue
{
    int first;
    uint16_t low, high;
    int get() { return first + low * 10 + high * 100; }
}

struct Slot
{
    int scale;
    IValue value;
}

//TEST_INPUT:type_conformance One:IValue = 5
//TEST_INPUT:type_conformance Two:IValue = 9
//TEST_INPUT:ubuffer(data=[2 0  0 0 5 0 21 0   3 0  0 0 9 0 1 196610], stride=4):name=slots
RWStructuredBuffer<Slot> slots;
//TEST_INPUT:ubuffer(data=[0 0 5 0 6 0   0 0 5 0 7 0], stride=4):name=options
RWStructuredBuffer<Optional<IValue>> options;

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    Slot first = slots[zero];
    output[0] = first.scale * first.value.get(); // CHECK: {{^}}42{{$}}
    output[1] = slots[zero + 1].value.get(); // CHECK-NEXT: {{^}}321{{$}}
    slots[zero].value = slots[zero + 1].value;
    output[2] = slots[0].value.get(); // CHECK-NEXT: {{^}}321{{$}}
    output[3] = createDynamicObject<IValue>(zero + 5, int2(8, 0)).get(); // CHECK-NEXT: {{^}}8{{$}}
    first.value = One(33);
    let words = reinterpret<uint[6]>(first.value);
    output[4] = words[2] * 100 + words[4]; // CHECK-NEXT: {{^}}533{{$}}
    output[5] = sizeof(IValue); // CHECK-NEXT: {{^}}24{{$}}
    options[zero] = none;
    output[6] = options[0].hasValue ? 0 : options[1].value.get(); // CHECK-NEXT: {{^}}7{{$}}
}
