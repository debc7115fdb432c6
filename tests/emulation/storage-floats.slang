// Conversions of emulated bfloat16 and 8-bit floats round to nearest, with ties to even.
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -DF=FloatE4M3 -DBITS=uint8_t -DLAST=0x7E -DONE=0x38
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -DF=FloatE5M2 -DBITS=uint8_t -DLAST=0x7B -DONE=0x3C
//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk -output-using-type -emulate all -DF=BFloat16 -DBITS=uint16_t -DLAST=0x4000 -DONE=0x3F80
// CHECK: type: uint
// CHECK-NEXT: {{^}}640{{$}}
// CHECK-NEXT: {{^}}0{{$}}

//TEST_INPUT: ubuffer(data=[0 0], stride=4):out,name=verdict
RWStructuredBuffer<uint> verdict;

#include "kernels/checking.slang"

float decode(uint bits) { return float(bit_cast<F>(BITS(bits))); }

[numthreads(128, 1, 1)]
void computeMain(uint thread : SV_GroupIndex)
{
    let bits = LAST - 1 - min(thread, LAST - 1);
    let low = decode(bits);
    let high = decode(bits + 1);
    let rounded = CoopVec<F, 4>(CoopVec<float, 4>(-low, lerp(low, high, 0.25), (low + high) / 2, lerp(low, high, 0.75)));
    compare(float(rounded[0]), -low);
    compare(bit_cast<BITS>(rounded[1]), bits);
    compare(bit_cast<BITS>(rounded[2]), bits + bits % 2);
    compare(bit_cast<BITS>(rounded[3]), bits + 1);
    compare(decode(ONE + verdict[1]), 1);
}
