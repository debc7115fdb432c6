// Errors of modules, and of what they leave open.
//TEST:SIMPLE(filecheck=PART):-target spirv -entry main -stage compute -DPART_CASE
//TEST:SIMPLE(filecheck=WHOLE):-target spirv -entry main -stage compute -DWHOLE_CASE
//TEST:SIMPLE(filecheck=PLAIN):-target spirv -entry main -stage compute -DPLAIN_CASE
//TEST:SIMPLE(filecheck=OTHER):-target spirv -entry main -stage compute -DOTHER_CASE
//TEST:SIMPLE(filecheck=PRIMARY):-target spirv -entry main -stage compute -DPRIMARY_CASE
//TEST:SIMPLE(filecheck=TYPE):-target spirv -entry main -stage compute -DTYPE_CASE
//TEST:SIMPLE(filecheck=CONSTANT):-target spirv -entry main -stage compute -DCONSTANT_CASE
//TEST:SIMPLE(filecheck=MISMATCH):-target spirv -entry main -stage compute -DMISMATCH_CASE
//TEST:SIMPLE(filecheck=TWICE):-target spirv -entry main -stage compute -DTWICE_CASE
//TEST:SIMPLE(filecheck=PARTLY):-target spirv -entry main -stage compute -DPARTLY_CASE
//TEST:SIMPLE(filecheck=UNBOUND):-target spirv -entry main -stage compute -DUNBOUND_CASE
//TEST:SIMPLE(filecheck=UNKNOWN):-target spirv -entry main -stage compute -DUNKNOWN_CASE -specialize M=3

RWStructuredBuffer<int> output;
interface IValue { int get(); }

#ifdef PART_CASE
// PART: E30511]: 'inputs/scene_part' is a part of the module 'scene'
import inputs.scene_part;
#endif

#ifdef WHOLE_CASE
// WHOLE: E30504]: 'inputs/scene' is a module of its own
__include inputs.scene;
#endif

#ifdef PLAIN_CASE
// PLAIN: E30505]: 'inputs/count' must start with 'implementing errors;'
__include inputs.count;
#endif

#ifdef OTHER_CASE
// OTHER: E30506]: this file is included into 'errors', but it implements 'scene'
__include inputs.scene_part;
#endif

#ifdef PRIMARY_CASE
// PRIMARY: E30508]: this file is a part of the module 'scene'
implementing scene;
#endif

#ifdef TYPE_CASE
// TYPE: E45005]: 'Value' is 'extern', but it has no default and no module exports it
extern struct Value : IValue;
void main()
{
    Value value;
    output[0] = value.get();
}
#endif

#ifdef CONSTANT_CASE
// CONSTANT: E45005]: 'count' is 'extern'
extern static const int count;
void main() { output[0] = count; }
#endif

#ifdef MISMATCH_CASE
// MISMATCH: E45003]: 'Value' is linked to 'int', which does not conform to 'IValue'
extern struct Value : IValue = int;
#endif

#ifdef TWICE_CASE
// TWICE: E45002]: 'count' is exported more than once
import inputs.count;
extern static const int count;
export static const int count = 1;
#endif

#ifdef PARTLY_CASE
// PARTLY: E31223]
extern static int count;
#endif

#ifdef UNBOUND_CASE
// UNBOUND: E38207]: the global generic parameter 'N' has no value
__generic_value_param N : int;
void main() { output[0] = N; }
#endif

#ifdef UNKNOWN_CASE
// UNKNOWN: E38025]: cannot specialize with 'M=3': there is no global generic parameter 'M'

#endif
