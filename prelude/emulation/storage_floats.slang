// Conversions of bfloat16 and the 8-bit floats, in arithmetic that any device has. Each format is named by the bits of
// its mantissa: 7 for bfloat16, 3 for E4M3 and 2 for E5M2.

float __decodeStorageFloat<let MantissaBits : uint>(uint bits)
{
    if (MantissaBits == 7)
        return asfloat(bits << 16);
    let bias = (64u >> MantissaBits) - 1;
    let magnitude = bits & 0x7F;
    float value = magnitude >> MantissaBits == 0
        ? float(magnitude) * asfloat((128 - bias - MantissaBits) << 23)
        : asfloat((magnitude << (23 - MantissaBits)) + ((127 - bias) << 23));
    // E5M2 has infinities and NaNs as IEEE 754 does. E4M3 has one NaN.
    if (magnitude >= (MantissaBits == 2 ? 0x7Cu : 0x7Fu))
        value = asfloat(magnitude == 0x7C ? 0x7F800000u : 0x7FC00000u);
    return asfloat(asuint(value) | (bits & 0x80) << 24);
}

/// Drops the low bits, rounding to nearest with ties to even.
uint __shiftRounding(uint bits, uint count)
{
    return (bits + (1u << (count - 1)) - 1 + (bits >> count & 1)) >> count;
}

/// With `saturates`, what is too large for an 8-bit float gives the largest finite one.
uint __encodeStorageFloat<let MantissaBits : uint>(float value, bool saturates)
{
    let bits = asuint(value);
    let magnitude = bits & 0x7FFFFFFF;
    let isNaN = magnitude > 0x7F800000;
    if (MantissaBits == 7)
        return isNaN ? bits >> 16 | 0x40 : __shiftRounding(bits, 16);
    let leastExponent = 129 - (64u >> MantissaBits);
    let exponent = magnitude >> 23;
    let rounded = exponent >= leastExponent
        ? __shiftRounding(magnitude - ((leastExponent - 1) << 23), 23 - MantissaBits)
        : __shiftRounding(magnitude & 0x7FFFFF | 0x800000, min(23 - MantissaBits + leastExponent - exponent, 31));
    let largest = MantissaBits == 2 ? 0x7Bu : 0x7Eu;
    return bits >> 24 & 0x80 | (isNaN ? 0x7F : min(rounded, saturates ? largest : largest + 1));
}
