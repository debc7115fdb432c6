// Several small numbers in one word. The first lies in the lowest bits.

uint packUnorm4x8(float4 values) { return spirv_asm { result : $$uint = OpExtInst glsl450 PackUnorm4x8 $values }; }
float4 unpackUnorm4x8(uint word) { return spirv_asm { result : $$float4 = OpExtInst glsl450 UnpackUnorm4x8 $word }; }
float4 unpackUnorm4x8ToFloat(uint word) { return unpackUnorm4x8(word); }
half4 unpackUnorm4x8ToHalf(uint word) { return half4(unpackUnorm4x8(word)); }

uint packSnorm4x8(float4 values) { return spirv_asm { result : $$uint = OpExtInst glsl450 PackSnorm4x8 $values }; }
float4 unpackSnorm4x8(uint word) { return spirv_asm { result : $$float4 = OpExtInst glsl450 UnpackSnorm4x8 $word }; }
float4 unpackSnorm4x8ToFloat(uint word) { return unpackSnorm4x8(word); }
half4 unpackSnorm4x8ToHalf(uint word) { return half4(unpackSnorm4x8(word)); }

uint packUnorm2x16(float2 values) { return spirv_asm { result : $$uint = OpExtInst glsl450 PackUnorm2x16 $values }; }
float2 unpackUnorm2x16(uint word) { return spirv_asm { result : $$float2 = OpExtInst glsl450 UnpackUnorm2x16 $word }; }
float2 unpackUnorm2x16ToFloat(uint word) { return unpackUnorm2x16(word); }
half2 unpackUnorm2x16ToHalf(uint word) { return half2(unpackUnorm2x16(word)); }

uint packSnorm2x16(float2 values) { return spirv_asm { result : $$uint = OpExtInst glsl450 PackSnorm2x16 $values }; }
float2 unpackSnorm2x16(uint word) { return spirv_asm { result : $$float2 = OpExtInst glsl450 UnpackSnorm2x16 $word }; }
float2 unpackSnorm2x16ToFloat(uint word) { return unpackSnorm2x16(word); }
half2 unpackSnorm2x16ToHalf(uint word) { return half2(unpackSnorm2x16(word)); }

uint packHalf2x16(float2 values) { return spirv_asm { result : $$uint = OpExtInst glsl450 PackHalf2x16 $values }; }
float2 unpackHalf2x16(uint word) { return spirv_asm { result : $$float2 = OpExtInst glsl450 UnpackHalf2x16 $word }; }
float2 unpackHalf2x16ToFloat(uint word) { return unpackHalf2x16(word); }
half2 unpackHalf2x16ToHalf(uint word) { return half2(unpackHalf2x16(word)); }

uint4 unpackUint4x8ToUint32(uint word) { return uint4(word) >> uint4(0, 8, 16, 24) & 0xFF; }
int4 unpackInt4x8ToInt32(uint word) { return int4(word) << int4(24, 16, 8, 0) >> 24; }
uint16_t4 unpackUint4x8ToUint16(uint word) { return uint16_t4(unpackUint4x8ToUint32(word)); }
int16_t4 unpackInt4x8ToInt16(uint word) { return int16_t4(unpackInt4x8ToInt32(word)); }

uint packUint4x8<T : __BuiltinIntegerType>(vector<T, 4> values)
{
    let bytes = (uint4(values) & 0xFF) << uint4(0, 8, 16, 24);
    return bytes.x | bytes.y | bytes.z | bytes.w;
}

uint packInt4x8<T : __BuiltinIntegerType>(vector<T, 4> values) { return packUint4x8(values); }
uint packUint4x8Clamp<T : __BuiltinIntegerType>(vector<T, 4> values) { return packUint4x8(clamp(int4(values), 0, 255)); }
uint packInt4x8Clamp<T : __BuiltinIntegerType>(vector<T, 4> values) { return packUint4x8(clamp(int4(values), -128, 127)); }

// HLSL's names.
uint4 unpack_u8u32(uint word) { return unpackUint4x8ToUint32(word); }
int4 unpack_s8s32(uint word) { return unpackInt4x8ToInt32(word); }
uint16_t4 unpack_u8u16(uint word) { return unpackUint4x8ToUint16(word); }
int16_t4 unpack_s8s16(uint word) { return unpackInt4x8ToInt16(word); }
uint pack_u8<T : __BuiltinIntegerType>(vector<T, 4> values) { return packUint4x8(values); }
uint pack_s8<T : __BuiltinIntegerType>(vector<T, 4> values) { return packInt4x8(values); }
uint pack_clamp_u8<T : __BuiltinIntegerType>(vector<T, 4> values) { return packUint4x8Clamp(values); }
uint pack_clamp_s8<T : __BuiltinIntegerType>(vector<T, 4> values) { return packInt4x8Clamp(values); }

uint dot4add_u8packed(uint a, uint b, uint sum)
{
    return sum + spirv_asm { OpCapability DotProductInput4x8BitPacked; result : $$uint = OpUDot $a $b PackedVectorFormat4x8Bit };
}

int dot4add_i8packed(uint a, uint b, int sum)
{
    return sum + spirv_asm { OpCapability DotProductInput4x8BitPacked; result : $$int = OpSDot $a $b PackedVectorFormat4x8Bit };
}

float dot2add(half2 a, half2 b, float sum) { return dot(float2(a), float2(b)) + sum; }

/// For four alignments of `reference` within `source`, adds the absolute differences of the bytes that are not zero in it.
uint4 msad4(uint reference, uint2 source, uint4 sums)
{
    let wanted = int4(unpackUint4x8ToUint32(reference));
    $for (i in Range(4))
    {
        let given = int4(unpackUint4x8ToUint32(i == 0 ? source.x : source.x >> (8 * i) | source.y << (32 - 8 * i)));
        sums[i] += uint(dot(abs(wanted - given), int4(wanted != 0)));
    }
    return sums;
}

int4 D3DCOLORtoUBYTE4(float4 color) { return int4(color.zyxw * 255.001953); }
