// Each misuse of an interface-typed value has an error of its own.
//TEST:SIMPLE(filecheck=EMPTY):-target spirv -entry main -stage compute -DEMPTY_CASE
//TEST:SIMPLE(filecheck=LINKED):-target spirv -entry main -stage compute -DLINKED_CASE -conformance int:IValue -conformance Three:IValue -conformance One:IValue=1 -conformance Two:IValue=1
//TEST:SIMPLE(filecheck=LARGE):-target spirv -entry main -stage compute -DLARGE_CASE
//TEST:SIMPLE(filecheck=OPAQUE):-target spirv -entry main -stage compute -DOPAQUE_CASE
//TEST:SIMPLE(filecheck=CIRCULAR):-target spirv -entry main -stage compute -DCIRCULAR_CASE
//TEST:SIMPLE(filecheck=GENERIC):-target spirv -entry main -stage compute -DGENERIC_CASE -std 2025
//TEST:SIMPLE(filecheck=MIXED):-target spirv -entry main -stage compute -DMIXED_CASE
//TEST:SIMPLE(filecheck=REFERENCE):-target spirv -entry main -stage compute -DREFERENCE_CASE
//TEST:SIMPLE(filecheck=BITS):-target spirv -entry main -stage compute -DBITS_CASE
//TEST:SIMPLE(filecheck=VARYING):-target spirv -entry main -stage miss -DVARYING_CASE
//TEST:SIMPLE(filecheck=DEFAULT):-target spirv -entry main -stage compute -DDEFAULT_CASE -std 2026
//TEST:SIMPLE(filecheck=DEPRECATED):-target spirv -entry main -stage compute -DDEPRECATED_CASE
//TEST:SIMPLE(filecheck=UNRELATED):-target spirv -entry main -stage compute -DUNRELATED_CASE
//TEST:SIMPLE(filecheck=DYN):-target spirv -entry main -stage compute -DDYN_CASE -std 2026
//TEST:SIMPLE(filecheck=GUID):-target spirv -entry main -stage compute -DGUID_CASE

RWStructuredBuffer<int> output;

[anyValueSize(4)]
interface IValue { int get(); }
struct One : IValue { int x; int get() { return x; } }
struct Two : IValue { int get() { return 2; } }

IValue make()
{
    if (output[0] == 0)
        return One(1);
    return Two();
}

#ifdef EMPTY_CASE
// EMPTY: E50100]: no type is known to conform to 'IValue'
void main() { output[0] = createDynamicObject<IValue>(0, 0).get(); }
#endif

#ifdef LINKED_CASE
// LINKED: 'int:IValue': the type does not conform
// LINKED: there is no type 'Three'
// LINKED: 'One' has the same id
void main() {}
#endif

#ifdef LARGE_CASE
// LARGE: E41011]: 'Big' has 8 bytes, but a value of type 'IValue' has room for 4
struct Big : IValue { int2 x; int get() { return 0; } }
IValue big() { return Big(0); }
void main() { output[0] = big().get(); }
#endif

#ifdef OPAQUE_CASE
// OPAQUE: E41014]: 'Held' contains 'StructuredBuffer
export struct Held : IValue { StructuredBuffer<int> b; int get() { return 0; } }
void main() { output[0] = createDynamicObject<IValue>(0, 0).get(); }
#endif

#ifdef CIRCULAR_CASE
// CIRCULAR: E41003]: 'Nested' cannot be a value of type 'IValue'
struct Nested : IValue { IValue inner; int get() { return 0; } }
IValue nest() { return Nested(make()); }
void main() { output[0] = nest().get(); }
#endif

#ifdef GENERIC_CASE
// GENERIC: E33180]: 'get' cannot be specialized with 'IValue'
int get<T : IValue>(T value) { return value.get(); }
void main() { output[0] = get(make()); }
#endif

#ifdef MIXED_CASE
// MIXED: 'b' takes 'a.This', not 'b.This'
int both<T : IValue>(T a, T b) { return a.get() + b.get(); }
void main()
{
    IValue a = make(), b = make();
    output[0] = both(a, b);
}
#endif

#ifdef REFERENCE_CASE
// REFERENCE: E52010]: 'value' holds an interface-typed value
int get(__ref IValue value) { return value.get(); }
void main()
{
    IValue value = make();
    output[0] = get(value);
}
#endif

#ifdef BITS_CASE
// BITS: E41204]: 'IValue' is an interface
void main() { output[0] = bit_cast<IValue>(uint4(0)).get(); }
#endif

#ifdef VARYING_CASE
// VARYING: E39031]: 'value' holds an interface-typed value
struct Payload { IValue value; }
void main(inout Payload payload) {}
#endif

#ifdef DEFAULT_CASE
// DEFAULT: E30514]: 'IValue' is an interface
void main() { IValue value = {}; }
#endif

#ifdef DEPRECATED_CASE
// DEPRECATED: warning[E30521]
void main() { IValue value = {}; }
#endif

#ifdef UNRELATED_CASE
// UNRELATED: E30304]: a value of type 'One' is never a 'Two'
void main() { output[0] = int(One(1) is Two); }
#endif

#ifdef DYN_CASE
// DYN: E33070]
// DYN: E33072]: 'IChanging' is a 'dyn' interface, so its methods cannot be [mutating]
dyn struct S {}
dyn interface IChanging { [mutating] void change(); }
void main() {}
#endif

#ifdef GUID_CASE
// GUID: E31122]: a COM interface needs a GUID
[COM("1234")] interface IUnknown {}
void main() {}
#endif
