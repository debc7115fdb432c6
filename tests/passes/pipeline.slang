// What each pass leaves behind.
//TEST:SIMPLE(filecheck=INLINE):-target spirv-asm -dump-ir-after inline
//TEST:SIMPLE(filecheck=INDEXING):-target spirv-asm -dump-ir-after value-indexing
//TEST:SIMPLE(filecheck=PROMOTE):-target spirv-asm -O2 -dump-ir-after dead-code
//TEST:SIMPLE(filecheck=RELAYOUTS):-target spirv-asm -dump-ir-after relayouts
//TEST:SIMPLE(filecheck=PRECISE):-target spirv-asm -fp-mode precise -denorm-mode-fp32 ftz

struct Sample { bool isValid; float weights[2]; }
RWStructuredBuffer<Sample> samples;

Sample fetch(RWStructuredBuffer<Sample> buffer, int index) { return buffer[index]; }

[shader("compute")]
[numthreads(1, 1, 1)]
void main(int id : SV_DispatchThreadID)
{
    var sample = fetch(samples, id);
    let scales = float[3](1.0, 2.0, 4.0);
    if (sample.isValid)
        sample.weights[0] *= scales[id];
    samples[id] = sample;
}

// INLINE: ### after inline
// INLINE-NOT: FunctionCall {{.*}}fetch
// INDEXING: ### after value-indexing
// INDEXING-NOT: = Index
// PROMOTE: ### after dead-code
// PROMOTE-NOT: = Variable {{.*}}Function
// RELAYOUTS: ### after relayouts
// RELAYOUTS-NOT: = Relayout
// RELAYOUTS: INotEqual
// PRECISE: DenormFlushToZero 32
// PRECISE: NoContraction
