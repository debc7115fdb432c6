// GL_EXT_integer_dot_product. A result is signed if either factor is, and has at least 32 bits.

void __requireDotInput<T : __Integers>() {
    static_assert(T is int || sizeof(T) > sizeof(__elementOf(T)), "a dot product takes vectors");
    if (T is __BuiltinIntegerType) spirv_asm { OpCapability DotProductInput4x8BitPacked };
    else if (sizeof(T) == 4 && sizeof(__elementOf(T)) == 1) spirv_asm { OpCapability DotProductInput4x8Bit };
    else spirv_asm { OpCapability DotProductInputAll };
}

[__requires(GL_EXT_integer_dot_product)]
uint dotPacked4x8EXT(uint a, uint b) {
    __requireDotInput<int>();
    return spirv_asm { result : $$uint = OpUDot $a $b PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
uint dotEXT<A : __UnsignedScalar, B : __UnsignedScalar, let N : int>(vector<A, N> a, vector<B, N> b) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$uint = OpUDot $a $b };
}
[__requires(GL_EXT_integer_dot_product)]
uint64_t dotEXT<let N : int>(vector<uint64_t, N> a, vector<uint64_t, N> b) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$uint64_t = OpUDot $a $b };
}

[__requires(GL_EXT_integer_dot_product)]
int dotPacked4x8EXT(int a, int b) {
    __requireDotInput<int>();
    return spirv_asm { result : $$int = OpSDot $a $b PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
int dotEXT<A : __BuiltinSignedIntegerType, B : __BuiltinSignedIntegerType, let N : int>(
    vector<A, N> a, vector<B, N> b) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$int = OpSDot $a $b };
}
[__requires(GL_EXT_integer_dot_product)]
int64_t dotEXT<let N : int>(vector<int64_t, N> a, vector<int64_t, N> b) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$int64_t = OpSDot $a $b };
}

[__requires(GL_EXT_integer_dot_product)]
int dotPacked4x8EXT(int a, uint b) {
    __requireDotInput<int>();
    return spirv_asm { result : $$int = OpSUDot $a $b PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
int dotEXT<A : __BuiltinSignedIntegerType, B : __UnsignedScalar, let N : int>(vector<A, N> a, vector<B, N> b) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$int = OpSUDot $a $b };
}
[__requires(GL_EXT_integer_dot_product)]
int64_t dotEXT<let N : int>(vector<int64_t, N> a, vector<uint64_t, N> b) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$int64_t = OpSUDot $a $b };
}

[__requires(GL_EXT_integer_dot_product)]
int dotPacked4x8EXT(uint a, int b) {
    __requireDotInput<int>();
    return spirv_asm { result : $$int = OpSUDot $b $a PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
int dotEXT<A : __UnsignedScalar, B : __BuiltinSignedIntegerType, let N : int>(vector<A, N> a, vector<B, N> b) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$int = OpSUDot $b $a };
}
[__requires(GL_EXT_integer_dot_product)]
int64_t dotEXT<let N : int>(vector<uint64_t, N> a, vector<int64_t, N> b) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$int64_t = OpSUDot $b $a };
}

[__requires(GL_EXT_integer_dot_product)]
uint dotPacked4x8AccSatEXT(uint a, uint b, uint sum) {
    __requireDotInput<int>();
    return spirv_asm { result : $$uint = OpUDotAccSat $a $b $sum PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
uint dotAccSatEXT<A : __UnsignedScalar, B : __UnsignedScalar, let N : int>(vector<A, N> a, vector<B, N> b, uint sum) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$uint = OpUDotAccSat $a $b $sum };
}
[__requires(GL_EXT_integer_dot_product)]
uint64_t dotAccSatEXT<let N : int>(vector<uint64_t, N> a, vector<uint64_t, N> b, uint64_t sum) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$uint64_t = OpUDotAccSat $a $b $sum };
}

[__requires(GL_EXT_integer_dot_product)]
int dotPacked4x8AccSatEXT(int a, int b, int sum) {
    __requireDotInput<int>();
    return spirv_asm { result : $$int = OpSDotAccSat $a $b $sum PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
int dotAccSatEXT<A : __BuiltinSignedIntegerType, B : __BuiltinSignedIntegerType, let N : int>(
    vector<A, N> a, vector<B, N> b, int sum) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$int = OpSDotAccSat $a $b $sum };
}
[__requires(GL_EXT_integer_dot_product)]
int64_t dotAccSatEXT<let N : int>(vector<int64_t, N> a, vector<int64_t, N> b, int64_t sum) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$int64_t = OpSDotAccSat $a $b $sum };
}

[__requires(GL_EXT_integer_dot_product)]
int dotPacked4x8AccSatEXT(int a, uint b, int sum) {
    __requireDotInput<int>();
    return spirv_asm { result : $$int = OpSUDotAccSat $a $b $sum PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
int dotAccSatEXT<A : __BuiltinSignedIntegerType, B : __UnsignedScalar, let N : int>(
    vector<A, N> a, vector<B, N> b, int sum) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$int = OpSUDotAccSat $a $b $sum };
}
[__requires(GL_EXT_integer_dot_product)]
int64_t dotAccSatEXT<let N : int>(vector<int64_t, N> a, vector<uint64_t, N> b, int64_t sum) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$int64_t = OpSUDotAccSat $a $b $sum };
}

[__requires(GL_EXT_integer_dot_product)]
int dotPacked4x8AccSatEXT(uint a, int b, int sum) {
    __requireDotInput<int>();
    return spirv_asm { result : $$int = OpSUDotAccSat $b $a $sum PackedVectorFormat4x8Bit };
}
[__requires(GL_EXT_integer_dot_product)]
int dotAccSatEXT<A : __UnsignedScalar, B : __BuiltinSignedIntegerType, let N : int>(
    vector<A, N> a, vector<B, N> b, int sum) {
    static_assert(sizeof(A) == sizeof(B), "the factors of a dot product must have one width");
    __requireDotInput<vector<A, N>>();
    return spirv_asm { result : $$int = OpSUDotAccSat $b $a $sum };
}
[__requires(GL_EXT_integer_dot_product)]
int64_t dotAccSatEXT<let N : int>(vector<uint64_t, N> a, vector<int64_t, N> b, int64_t sum) {
    __requireDotInput<vector<int64_t, N>>();
    return spirv_asm { result : $$int64_t = OpSUDotAccSat $b $a $sum };
}

[__builtin_types(Unsigned, Scalar)] interface __UnsignedScalar {}
