// The bits of numbers. Vulkan counts and searches bits only in 32-bit integers, so other widths are built on those.

[__elementwise] __withElement(T, To) __withBits<To : __BuiltinType, T : __Values>(T value) { return bit_cast<__withElement(T, To)>(value); }

__withElement(T, float) asfloat<T : __Numbers>(T value) { return __withBits<float>(__widened(value)); }
__withElement(T, int) asint<T : __Numbers>(T value) { return __withBits<int>(__widened(value)); }
__withElement(T, uint) asuint<T : __Numbers>(T value) { return __withBits<uint>(__widened(value)); }
__withElement(T, half) asfloat16<T : __Numbers>(T value) { return __withBits<half>(__narrowed(value)); }
__withElement(T, int16_t) asint16<T : __Numbers>(T value) { return __withBits<int16_t>(__narrowed(value)); }
__withElement(T, uint16_t) asuint16<T : __Numbers>(T value) { return __withBits<uint16_t>(__narrowed(value)); }

/// The bits of a value once it is converted to a float or integer of 32 bits, and of 16.
__withElement(T, uint) __widened<T : __Numbers>(T value)
{
    return __hasFloats<T>() ? __withBits<uint>(__withElement(T, float)(value)) : __withElement(T, uint)(value);
}
__withElement(T, uint16_t) __narrowed<T : __Numbers>(T value)
{
    return __hasFloats<T>() ? __withBits<uint16_t>(__withElement(T, half)(value)) : __withElement(T, uint16_t)(value);
}

double asdouble(uint low, uint high) { return bit_cast<double>(uint2(low, high)); }
double2 asdouble(uint2 low, uint2 high) { return double2(asdouble(low.x, high.x), asdouble(low.y, high.y)); }
void asuint(double value, out uint low, out uint high)
{
    let words = bit_cast<uint2>(value);
    low = words.x;
    high = words.y;
}

[__elementwise(Scalar)] __withElement(T, float) f16tof32<T : __Integers>(T bits)
{
    return __withElement(T, float)(spirv_asm { result : $$float2 = OpExtInst glsl450 UnpackHalf2x16 $(uint(bits)) }.x);
}
__withElement(T, float) f16tof32<T : __Floats>(T value) { return __withElement(T, float)(value); }
[__elementwise(Scalar)] __withElement(T, uint) f32tof16<T : __Floats>(T value)
{
    return spirv_asm { result : $$uint = OpExtInst glsl450 PackHalf2x16 $(float2(float(value), 0)) };
}

/// The low and the high word of an integer, without sign extension.
uint __lowWord<T : __Integers>(T value) { return sizeof(T) < 4 ? uint(value) & ((1u << (8 * sizeof(T))) - 1) : uint(value); }
uint __highWord<T : __Integers>(T value) { return sizeof(T) == 8 ? uint(uint64_t(value) >> 32) : 0; }

uint __bitCount(uint word) { return spirv_asm { result : $$uint = OpBitCount $word }; }
uint __bitReverse(uint word) { return spirv_asm { result : $$uint = OpBitReverse $word }; }
uint __lowestBit(uint word) { return spirv_asm { result : $$uint = OpExtInst glsl450 FindILsb $word }; }
uint __highestBit(uint word) { return spirv_asm { result : $$uint = OpExtInst glsl450 FindUMsb $word }; }

[__elementwise(Scalar)] __withElement(T, uint) countbits<T : __Integers>(T value)
{
    return __bitCount(__lowWord(value)) + (sizeof(T) == 8 ? __bitCount(__highWord(value)) : 0);
}

[__elementwise(Scalar)] T reversebits<T : __Integers>(T value)
{
    let low = __bitReverse(__lowWord(value));
    return sizeof(T) == 8 ? T(uint64_t(low) << 32 | __bitReverse(__highWord(value))) : T(low >> (32 - 8 * sizeof(T)));
}

/// All ones if no bit is set.
[__elementwise(Scalar)] __withElement(T, uint) firstbitlow<T : __Integers>(T value)
{
    let low = __lowWord(value);
    return sizeof(T) == 8 && low == 0 ? __lowestBit(__highWord(value)) | 32 : __lowestBit(low);
}

/// Of a negative number, the highest bit that is clear.
[__elementwise(Scalar)] __withElement(T, uint) firstbithigh<T : __Integers>(T value)
{
    let bits = __hasSignedIntegers<T>() && any(value < T(0)) ? ~value : value;
    let high = __highWord(bits);
    return high != 0 ? __highestBit(high) + 32 : __highestBit(__lowWord(bits));
}

[__elementwise] T bitfieldExtract<T : __Integers>(T value, uint offset, uint count)
{
    let width = uint(8 * sizeof(__elementOf(T)));
    if (width != 32)
        return count == 0 ? T(0) : value << (width - offset - count) >> (width - count);
    return __hasSignedIntegers<T>() ? spirv_asm { result : $$T = OpBitFieldSExtract $value $offset $count }
        : spirv_asm { result : $$T = OpBitFieldUExtract $value $offset $count };
}

[__elementwise] T bitfieldInsert<T : __Integers>(T base, T bits, uint offset, uint count)
{
    let width = uint(8 * sizeof(__elementOf(T)));
    if (width == 32)
        return spirv_asm { result : $$T = OpBitFieldInsert $base $bits $offset $count };
    let mask = (count == width ? ~T(0) : (T(1) << count) - T(1)) << offset;
    return (base & ~mask) | (bits << offset & mask);
}

__withElement(T, half) f32tof16_<T : __Floats>(T value) { return __withElement(T, half)(value); }
