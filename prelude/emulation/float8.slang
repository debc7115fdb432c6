// The 8-bit floats of cooperative vectors, in arithmetic that any device has. E4M3 has 3 bits of mantissa, and E5M2 has 2.

float __decodeFloat8<let MantissaBits : uint>(uint bits)
{
    let bias = (1u << (6 - MantissaBits)) - 1;
    let magnitude = bits & 0x7F;
    float value = magnitude >> MantissaBits == 0
        ? float(magnitude) * asfloat((128 - bias - MantissaBits) << 23)
        : asfloat((magnitude << (23 - MantissaBits)) + ((127 - bias) << 23));
    // E5M2 has infinities and NaNs as IEEE 754 does. E4M3 has one NaN.
    if (magnitude >= (MantissaBits == 2 ? 0x7Cu : 0x7Fu))
        value = asfloat(magnitude == 0x7C ? 0x7F800000u : 0x7FC00000u);
    return (bits & 0x80) != 0 ? -value : value;
}

/// The nearest finite 8-bit float, with ties to even.
float __roundToFloat8<let MantissaBits : uint>(float value)
{
    let bias = (1u << (6 - MantissaBits)) - 1;
    let largest = MantissaBits == 2 ? 57344.0 : 448.0;
    let limited = value > largest ? largest : value < -largest ? -largest : value;
    let exponent = max(asuint(limited) >> 23 & 0xFF, 128 - bias) - MantissaBits;
    let steps = limited * asfloat((254 - exponent) << 23);
    let rounded = spirv_asm { result : $$float = OpExtInst glsl450 RoundEven $steps };
    return rounded * asfloat(exponent << 23);
}
