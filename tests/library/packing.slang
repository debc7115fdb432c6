//TEST:COMPARE_COMPUTE(filecheck-buffer=CHECK):-vk
//TEST_INPUT:ubuffer(data=[0x80FF0102 0 0 0 0 0 0], stride=4):out,name=words
RWStructuredBuffer<uint> words;

[numthreads(1, 1, 1)]
void computeMain()
{
    let word = words[0];
    words[0] = pack_clamp_u8(unpack_s8s32(word) * 200);
    words[1] = pack_s8(unpack_u8u32(word).wzyx);
    words[2] = dot4add_u8packed(word, 0x01010101, 1);
    words[3] = uint(dot4add_i8packed(word, 0x01010101, 0));
    words[4] = packUnorm4x8(unpackUnorm4x8(word).yxwz);
    words[5] = msad4(0x0301, uint2(word, 0), uint4(16)).y;
    words[6] = asuint(nextafter(float(word & 2), 0.0));
}

// CHECK: C8FF
// CHECK-NEXT: 201FF80
// CHECK-NEXT: 183
// CHECK-NEXT: FFFFFF82
// CHECK-NEXT: FF800201
// CHECK-NEXT: 10C
// CHECK-NEXT: 3FFFFFFF
