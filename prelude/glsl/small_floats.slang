// Floats of 4 and 6 bits, which memory holds only packed into integers.

[__requires(GL_EXT_float_e2m1)]
__withElement(T, floate2m1_t) bitcastExtractfe2m1EXT<T : __GenInteger>(T bits, uint offset) {
    return spirv_asm { result : $$(__withElement(T, floate2m1_t)) = OpBitcastExtractEXT $bits $offset };
}
[__requires(GL_EXT_float_e2m1)]
uint8_t packFloat2xfe2m1EXT(vector<floate2m1_t, 2> v) { return __bitcast<uint8_t>(v); }
[__requires(GL_EXT_float_e2m1)]
vector<floate2m1_t, 2> unpackFloat2xfe2m1EXT(uint8_t bits) { return __bitcast<vector<floate2m1_t, 2>>(bits); }
[__requires(GL_EXT_float_e2m1)]
uint16_t packFloat4xfe2m1EXT(vector<floate2m1_t, 4> v) { return __bitcast<uint16_t>(v); }
[__requires(GL_EXT_float_e2m1)]
vector<floate2m1_t, 4> unpackFloat4xfe2m1EXT(uint16_t bits) { return __bitcast<vector<floate2m1_t, 4>>(bits); }
[__requires(GL_EXT_float_e2m1)]
uint packFloat8xfe2m1EXT(CoopVec<floate2m1_t, 8> v) { return __bitcast<uint>(v); }
[__requires(GL_EXT_float_e2m1)]
CoopVec<floate2m1_t, 8> unpackFloat8xfe2m1EXT(uint bits) {
    spirv_asm { OpCapability LongVectorEXT };
    return __bitcast<CoopVec<floate2m1_t, 8>>(bits);
}
[__requires(GL_EXT_float_e2m1)]
uint2 packFloat16xfe2m1EXT(CoopVec<floate2m1_t, 16> v) { return __bitcast<uint2>(v); }
[__requires(GL_EXT_float_e2m1)]
CoopVec<floate2m1_t, 16> unpackFloat16xfe2m1EXT(uint2 bits) {
    spirv_asm { OpCapability LongVectorEXT };
    return __bitcast<CoopVec<floate2m1_t, 16>>(bits);
}

[__requires(GL_EXT_float_e2m3)]
__withElement(T, floate2m3_t) bitcastExtractfe2m3EXT<T : __GenInteger>(T bits, uint offset) {
    return spirv_asm { result : $$(__withElement(T, floate2m3_t)) = OpBitcastExtractEXT $bits $offset };
}
[__requires(GL_EXT_float_e2m3)]
uint8_t3 packFloat4xfe2m3EXT(vector<floate2m3_t, 4> v) { return __bitcast<uint8_t3>(v); }
[__requires(GL_EXT_float_e2m3)]
vector<floate2m3_t, 4> unpackFloat4xfe2m3EXT(uint8_t3 bits) { return __bitcast<vector<floate2m3_t, 4>>(bits); }
[__requires(GL_EXT_float_e2m3)]
uint16_t3 packFloat8xfe2m3EXT(CoopVec<floate2m3_t, 8> v) { return __bitcast<uint16_t3>(v); }
[__requires(GL_EXT_float_e2m3)]
CoopVec<floate2m3_t, 8> unpackFloat8xfe2m3EXT(uint16_t3 bits) { return __bitcast<CoopVec<floate2m3_t, 8>>(bits); }
[__requires(GL_EXT_float_e2m3)]
uint3 packFloat16xfe2m3EXT(CoopVec<floate2m3_t, 16> v) { return __bitcast<uint3>(v); }
[__requires(GL_EXT_float_e2m3)]
CoopVec<floate2m3_t, 16> unpackFloat16xfe2m3EXT(uint3 bits) { return __bitcast<CoopVec<floate2m3_t, 16>>(bits); }

[__requires(GL_EXT_float_e3m2)]
__withElement(T, floate3m2_t) bitcastExtractfe3m2EXT<T : __GenInteger>(T bits, uint offset) {
    return spirv_asm { result : $$(__withElement(T, floate3m2_t)) = OpBitcastExtractEXT $bits $offset };
}
[__requires(GL_EXT_float_e3m2)]
uint8_t3 packFloat4xfe3m2EXT(vector<floate3m2_t, 4> v) { return __bitcast<uint8_t3>(v); }
[__requires(GL_EXT_float_e3m2)]
vector<floate3m2_t, 4> unpackFloat4xfe3m2EXT(uint8_t3 bits) { return __bitcast<vector<floate3m2_t, 4>>(bits); }
[__requires(GL_EXT_float_e3m2)]
uint16_t3 packFloat8xfe3m2EXT(CoopVec<floate3m2_t, 8> v) { return __bitcast<uint16_t3>(v); }
[__requires(GL_EXT_float_e3m2)]
CoopVec<floate3m2_t, 8> unpackFloat8xfe3m2EXT(uint16_t3 bits) { return __bitcast<CoopVec<floate3m2_t, 8>>(bits); }
[__requires(GL_EXT_float_e3m2)]
uint3 packFloat16xfe3m2EXT(CoopVec<floate3m2_t, 16> v) { return __bitcast<uint3>(v); }
[__requires(GL_EXT_float_e3m2)]
CoopVec<floate3m2_t, 16> unpackFloat16xfe3m2EXT(uint3 bits) { return __bitcast<CoopVec<floate3m2_t, 16>>(bits); }

T __bitcast<T, U>(U value) { return spirv_asm { result : $$T = OpBitcast $value }; }
