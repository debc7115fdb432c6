// Conversions in generic code: of optionals, of enums to their integers, and of an element to an array or a vector.
// A constructor's arguments give a variadic type its pack.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type

//TEST_INPUT:ubuffer(data=[0 0 0 0 0 0], stride=4):out,name=output
RWStructuredBuffer<int> output;

interface IValue { int get(); }
struct Value : IValue
{
    int value;
    int get() { return value; }
}
enum Level : uint16_t { High = 9 }

Optional<IValue> widen<T : IValue>(Optional<T> value) { return value; }
T.__Tag tagOf<T : __EnumType>(T value) { return __slang_noop_cast<T.__Tag>(value); }
vector<T, 2> spread<T : IFloat>(T value) { return value; }

[numthreads(1, 1, 1)]
void computeMain()
{
    output[0] = widen(Optional<Value>(Value(4))).value.get(); // CHECK: 4
    Optional<float> absent = Optional<int>();
    output[1] = absent.hasValue; // CHECK-NEXT: 0
    output[2] = tagOf(Level.High); // CHECK-NEXT: 9
    output[3] = makeArrayFromElement<int, 3>(7)[2]; // CHECK-NEXT: 7
    output[4] = int(spread(5.0).y); // CHECK-NEXT: 5
    let inferred = Tuple(1, 2.5);
    output[5] = inferred._0 + int(4 * inferred._1) + Tuple(100)._0; // CHECK-NEXT: 111
}
