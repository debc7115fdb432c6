// The generic spellings of the built-in types, and the sets of them that generic code can be constrained to.

typealias vector<T = float, let N : int = 4> = __vector(T, N);
typealias matrix<T = float, let R : int = 4, let C : int = 4, let Order : int = 0> = __matrix(T, R, C, Order);
typealias Array<T, let N : int> = T[N];
typealias string = String;
typealias NativeString = String;

/// Four 8-bit integers in one word.
typealias int8_t4_packed = uint;
typealias uint8_t4_packed = uint;

[__builtin_types(Bool, Signed, Unsigned, Float, StorageFloat, Scalar)] interface __BuiltinType {}
[__builtin_types(Signed, Unsigned, Float, Scalar)] interface __BuiltinArithmeticType {}
[__builtin_types(Signed, Float, Scalar)] interface __BuiltinSignedArithmeticType {}
[__builtin_types(Bool, Signed, Unsigned, Scalar)] interface __BuiltinLogicalType {}
[__builtin_types(Signed, Unsigned, Scalar)] interface __BuiltinIntegerType {}
[__builtin_types(Signed, Scalar)] interface __BuiltinSignedIntegerType {}
[__builtin_types(Float, Scalar)] interface __BuiltinFloatingPointType {}
typealias __BuiltinRealType = __BuiltinFloatingPointType;
[__builtin_types(Enum)] interface __EnumType { associatedtype __Tag : __BuiltinIntegerType; }

// Scalars, vectors and matrices.
[__builtin_types(Bool, Signed, Unsigned, Float, StorageFloat, Scalar, Vector, Matrix)] interface __Values {}
[__builtin_types(Signed, Unsigned, Float, StorageFloat, Scalar, Vector, Matrix)] interface __Numbers {}
[__builtin_types(Bool, Signed, Unsigned, Scalar, Vector, Matrix)] interface __Logicals {}
[__builtin_types(Signed, Unsigned, Scalar, Vector, Matrix)] interface __Integers {}
[__builtin_types(Float, StorageFloat, Scalar, Vector, Matrix)] interface __Floats {}
[__builtin_types(Float, Scalar, Vector)] interface __FloatVectors {}

// The same with cooperative matrices and vectors, for functions marked [__elementwise].
[__builtin_types(Bool, Signed, Unsigned, Float, StorageFloat, Scalar, Vector, Matrix, Cooperative)] interface __AnyElements {}
[__builtin_types(Signed, Unsigned, Float, StorageFloat, Scalar, Vector, Matrix, Cooperative)] interface __NumberElements {}
[__builtin_types(Float, StorageFloat, Scalar, Vector, Matrix, Cooperative)] interface __FloatElements {}

bool __hasFloats<T : __AnyElements>() { return __elementOf(T) is __Floats; }
bool __hasSignedIntegers<T : __AnyElements>() { return __elementOf(T) is __BuiltinSignedIntegerType; }
