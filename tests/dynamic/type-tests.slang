// `is` and `as` read the tag, and a value converts to the interfaces that its own inherits from.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -Xslang -O2

//TEST_INPUT:ubuffer(data=[0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

interface INamed { int name(); }
interface IAnimal : INamed { int legs(); }
interface IFlying { int wings(); }

struct Cat : IAnimal
{
    int lives;
    int name() { return 1; }
    int legs() { return 4; }
}

struct Bird : IAnimal, IFlying
{
    int name() { return 2; }
    int legs() { return 2; }
    int wings() { return 22; }
}

struct Unused : IAnimal
{
    int name() { return 3; }
    int legs() { return 0; }
}

IAnimal make(int kind)
{
    if (kind == 0)
        return Cat(9);
    return Bird();
}

[numthreads(1, 1, 1)]
void computeMain(int zero : SV_DispatchThreadID)
{
    IAnimal cat = make(zero);
    IAnimal bird = make(zero + 1);
    output[0] = int(cat is Cat) + 2 * int(bird is Cat) + 4 * int(cat is Unused); // CHECK: {{^}}1{{$}}
    output[1] = (cat as Cat).value.lives; // CHECK-NEXT: {{^}}9{{$}}
    output[2] = int((bird as Cat).hasValue); // CHECK-NEXT: {{^}}0{{$}}
    output[3] = (bird as IFlying).value.wings(); // CHECK-NEXT: {{^}}22{{$}}
    INamed named = bird;
    output[4] = named.name(); // CHECK-NEXT: {{^}}2{{$}}
}
