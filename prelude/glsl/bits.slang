// The bits of numbers: casts, packing, searches and wide arithmetic.

[__builtin_types(Signed, Unsigned, Float, StorageFloat, Scalar, Vector, Cooperative)] interface __GenNumber {}

__withElement(T, int) floatBitsToInt<T : __GenNumber>(T x) {
    return __recast<float, int>(x);
}
__withElement(T, uint) floatBitsToUint<T : __GenNumber>(T x) {
    return __recast<float, uint>(x);
}
__withElement(T, float) intBitsToFloat<T : __GenInteger>(T x) {
    return __recast<int, float>(x);
}
__withElement(T, float) uintBitsToFloat<T : __GenInteger>(T x) {
    return __recast<uint, float>(x);
}

__withElement(T, int64_t) doubleBitsToInt64<T : __GenNumber>(T x) {
    return __recast<double, int64_t>(x);
}
__withElement(T, uint64_t) doubleBitsToUint64<T : __GenNumber>(T x) {
    return __recast<double, uint64_t>(x);
}
__withElement(T, double) int64BitsToDouble<T : __GenInteger>(T x) {
    return __recast<int64_t, double>(x);
}
__withElement(T, double) uint64BitsToDouble<T : __GenInteger>(T x) {
    return __recast<uint64_t, double>(x);
}

__withElement(T, int16_t) float16BitsToInt16<T : __GenNumber>(T x) {
    return __recast<half, int16_t>(x);
}
__withElement(T, uint16_t) float16BitsToUint16<T : __GenNumber>(T x) {
    return __recast<half, uint16_t>(x);
}
__withElement(T, half) int16BitsToFloat16<T : __GenInteger>(T x) {
    return __recast<int16_t, half>(x);
}
__withElement(T, half) uint16BitsToFloat16<T : __GenInteger>(T x) {
    return __recast<uint16_t, half>(x);
}

__withElement(T, int16_t) halfBitsToInt16<T : __GenNumber>(T x) {
    return __recast<half, int16_t>(x);
}
__withElement(T, uint16_t) halfBitsToUint16<T : __GenNumber>(T x) {
    return __recast<half, uint16_t>(x);
}
__withElement(T, half) int16BitsToHalf<T : __GenInteger>(T x) {
    return __recast<int16_t, half>(x);
}
__withElement(T, half) uint16BitsToHalf<T : __GenInteger>(T x) {
    return __recast<uint16_t, half>(x);
}

__withElement(T, int16_t) bfloat16BitsToIntEXT<T : __GenNumber>(T x) {
    return __recast<BFloat16, int16_t>(x);
}
__withElement(T, uint16_t) bfloat16BitsToUintEXT<T : __GenNumber>(T x) {
    return __recast<BFloat16, uint16_t>(x);
}
__withElement(T, BFloat16) intBitsToBFloat16EXT<T : __GenInteger>(T x) {
    return __recast<int16_t, BFloat16>(x);
}
__withElement(T, BFloat16) uintBitsToBFloat16EXT<T : __GenInteger>(T x) {
    return __recast<uint16_t, BFloat16>(x);
}

__withElement(T, int8_t) floate4m3BitsToIntEXT<T : __GenNumber>(T x) {
    return __recast<FloatE4M3, int8_t>(x);
}
__withElement(T, uint8_t) floate4m3BitsToUintEXT<T : __GenNumber>(T x) {
    return __recast<FloatE4M3, uint8_t>(x);
}
__withElement(T, FloatE4M3) intBitsToFloate4m3EXT<T : __GenInteger>(T x) {
    return __recast<int8_t, FloatE4M3>(x);
}
__withElement(T, FloatE4M3) uintBitsToFloate4m3EXT<T : __GenInteger>(T x) {
    return __recast<uint8_t, FloatE4M3>(x);
}

__withElement(T, int8_t) floate5m2BitsToIntEXT<T : __GenNumber>(T x) {
    return __recast<FloatE5M2, int8_t>(x);
}
__withElement(T, uint8_t) floate5m2BitsToUintEXT<T : __GenNumber>(T x) {
    return __recast<FloatE5M2, uint8_t>(x);
}
__withElement(T, FloatE5M2) intBitsToFloate5m2EXT<T : __GenInteger>(T x) {
    return __recast<int8_t, FloatE5M2>(x);
}
__withElement(T, FloatE5M2) uintBitsToFloate5m2EXT<T : __GenInteger>(T x) {
    return __recast<uint8_t, FloatE5M2>(x);
}
__withElement(T, int8_t) floatue8m0BitsToIntEXT<T : __GenNumber>(T x) {
    return __recast<floatue8m0_t, int8_t>(x);
}
__withElement(T, uint8_t) floatue8m0BitsToUintEXT<T : __GenNumber>(T x) {
    return __recast<floatue8m0_t, uint8_t>(x);
}
__withElement(T, floatue8m0_t) intBitsToFloatue8m0EXT<T : __GenInteger>(T x) {
    return __recast<int8_t, floatue8m0_t>(x);
}
__withElement(T, floatue8m0_t) uintBitsToFloatue8m0EXT<T : __GenInteger>(T x) {
    return __recast<uint8_t, floatue8m0_t>(x);
}

/// Converts to `From`, as passing the argument would, and takes those bits as `To`.
__withElement(T, To) __recast<From : __BuiltinType, To : __BuiltinType, T : __AnyElements>(T x) {
    return spirv_asm { result : $$(__withElement(T, To)) = OpBitcast $(__convert<__withElement(T, From)>(x)) };
}

[__requires(GL_EXT_float_e4m3, GL_EXT_float_e5m2)]
void saturatedConvertEXT<T : __FloatElements, U : __FloatElements>(out T converted, U value) {
    static_assert(sizeof(__elementOf(T)) == 1 && sizeof(__elementOf(U)) > 1 && __withElement(U, __elementOf(T)) is T,
                  "a saturated conversion gives 8-bit floats from wider ones of the same shape");
    converted = spirv_asm {
        result : $$T = OpFConvert $value; OpDecorate result SaturatedToLargestFloat8NormalConversionEXT
    };
}

double packDouble2x32(uint2 v) { return bit_cast<double>(v); }
uint2 unpackDouble2x32(double v) { return bit_cast<uint2>(v); }
int64_t packInt2x32(int2 v) { return bit_cast<int64_t>(v); }
int2 unpackInt2x32(int64_t v) { return bit_cast<int2>(v); }
uint64_t packUint2x32(uint2 v) { return bit_cast<uint64_t>(v); }
uint2 unpackUint2x32(uint64_t v) { return bit_cast<uint2>(v); }
uint packFloat2x16(half2 v) { return bit_cast<uint>(v); }
half2 unpackFloat2x16(uint v) { return bit_cast<half2>(v); }
int packInt2x16(int16_t2 v) { return bit_cast<int>(v); }
int16_t2 unpackInt2x16(int v) { return bit_cast<int16_t2>(v); }
uint packUint2x16(uint16_t2 v) { return bit_cast<uint>(v); }
uint16_t2 unpackUint2x16(uint v) { return bit_cast<uint16_t2>(v); }
int64_t packInt4x16(int16_t4 v) { return bit_cast<int64_t>(v); }
int16_t4 unpackInt4x16(int64_t v) { return bit_cast<int16_t4>(v); }
uint64_t packUint4x16(uint16_t4 v) { return bit_cast<uint64_t>(v); }
uint16_t4 unpackUint4x16(uint64_t v) { return bit_cast<uint16_t4>(v); }

int16_t pack16(int8_t2 v) { return bit_cast<int16_t>(v); }
int8_t2 unpack8(int16_t v) { return bit_cast<int8_t2>(v); }
int32_t pack32(int8_t4 v) { return bit_cast<int32_t>(v); }
int8_t4 unpack8(int32_t v) { return bit_cast<int8_t4>(v); }
int32_t pack32(int16_t2 v) { return bit_cast<int32_t>(v); }
int16_t2 unpack16(int32_t v) { return bit_cast<int16_t2>(v); }
int64_t pack64(int16_t4 v) { return bit_cast<int64_t>(v); }
int16_t4 unpack16(int64_t v) { return bit_cast<int16_t4>(v); }
int64_t pack64(int32_t2 v) { return bit_cast<int64_t>(v); }
int32_t2 unpack32(int64_t v) { return bit_cast<int32_t2>(v); }
uint16_t pack16(uint8_t2 v) { return bit_cast<uint16_t>(v); }
uint8_t2 unpack8(uint16_t v) { return bit_cast<uint8_t2>(v); }
uint32_t pack32(uint8_t4 v) { return bit_cast<uint32_t>(v); }
uint8_t4 unpack8(uint32_t v) { return bit_cast<uint8_t4>(v); }
uint32_t pack32(uint16_t2 v) { return bit_cast<uint32_t>(v); }
uint16_t2 unpack16(uint32_t v) { return bit_cast<uint16_t2>(v); }
uint64_t pack64(uint16_t4 v) { return bit_cast<uint64_t>(v); }
uint16_t4 unpack16(uint64_t v) { return bit_cast<uint16_t4>(v); }
uint64_t pack64(uint32_t2 v) { return bit_cast<uint64_t>(v); }
uint32_t2 unpack32(uint64_t v) { return bit_cast<uint32_t2>(v); }

[__elementwise] __withElement(T, int) bitCount<T : __GenInteger>(T x) { return __withElement(T, int)(countbits(x)); }
[__elementwise] __withElement(T, int) findLSB<T : __GenInteger>(T x) { return __withElement(T, int)(firstbitlow(x)); }
[__elementwise] __withElement(T, int) findMSB<T : __GenInteger>(T x) { return __withElement(T, int)(firstbithigh(x)); }
[__elementwise] T bitfieldReverse<T : __GenInteger>(T x) { return reversebits(x); }

[__elementwise] T bitfieldExtract<T : __GenInteger>(T x, int offset, int count) {
    return bitfieldExtract(x, uint(offset), uint(count));
}

[__elementwise] T bitfieldInsert<T : __GenInteger>(T base, T bits, int offset, int count) {
    return bitfieldInsert(base, bits, uint(offset), uint(count));
}

struct __Pair<T> {
    T first;
    T second;
}

T uaddCarry<T : __GenUnsigned>(T x, T y, out T carry) {
    let sum = spirv_asm { result : $$__Pair<T> = OpIAddCarry $x $y };
    carry = sum.second;
    return sum.first;
}

T usubBorrow<T : __GenUnsigned>(T x, T y, out T borrow) {
    let difference = spirv_asm { result : $$__Pair<T> = OpISubBorrow $x $y };
    borrow = difference.second;
    return difference.first;
}

void umulExtended<T : __GenUnsigned>(T x, T y, out T high, out T low) {
    let product = spirv_asm { result : $$__Pair<T> = OpUMulExtended $x $y };
    high = product.second;
    low = product.first;
}

void imulExtended<T : __GenInteger>(T x, T y, out T high, out T low) {
    let product = spirv_asm { result : $$__Pair<T> = OpSMulExtended $x $y };
    high = product.second;
    low = product.first;
}
