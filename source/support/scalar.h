// Scalar types, operators, and their arithmetic at compile time, shared by the preprocessor, the checker and the IR.
//
// A scalar value is 64 bits: an integer extended by its own signedness, 0 or 1 for a bool, and for every
// floating-point type the bits of a `double` that the type can represent.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>

namespace argot {

enum class ScalarKind : uint8_t {
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Half,
    Float,
    Double,
    BFloat16,
    FloatE4M3,
    FloatE5M2,
    FloatE2M1,
    FloatE2M3,
    FloatE3M2,
    FloatUE8M0
};
constexpr size_t scalarKindCount = static_cast<size_t>(ScalarKind::FloatUE8M0) + 1;

constexpr bool isSigned(ScalarKind kind) {
    return kind >= ScalarKind::Int8 && kind <= ScalarKind::Int64;
}
constexpr bool isUnsigned(ScalarKind kind) {
    return kind >= ScalarKind::UInt8 && kind <= ScalarKind::UInt64;
}
constexpr bool isInteger(ScalarKind kind) {
    return isSigned(kind) || isUnsigned(kind);
}
constexpr bool isFloat(ScalarKind kind) {
    return kind >= ScalarKind::Half;
}
/// Whether SPIR-V can only store and convert the type.
constexpr bool isStorageFloat(ScalarKind kind) {
    return kind >= ScalarKind::BFloat16;
}

/// A bool counts as 32 bits, which is how buffers hold it.
constexpr uint32_t bitWidth(ScalarKind kind) {
    constexpr uint8_t widths[scalarKindCount] = {32, 8, 16, 32, 64, 8, 16, 32, 64, 16, 32, 64, 16, 8, 8, 4, 6, 6, 8};
    return widths[static_cast<size_t>(kind)];
}
constexpr ScalarKind integerKind(uint32_t width, bool withSign) {
    return static_cast<ScalarKind>(static_cast<int>(withSign ? ScalarKind::Int8 : ScalarKind::UInt8) +
                                   std::countr_zero(width / 8));
}
std::string_view spelling(ScalarKind kind);

enum class Operator : uint8_t {
    None,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder, ///< Takes the sign of the dividend.
    Modulo,    ///< Takes the sign of the divisor.
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    Equal,
    NotEqual,
    LogicalAnd,
    LogicalOr,
    LogicalXor,
    Negate,
    Plus,
    Not,
    Complement,
    Increment,
    Decrement,
    Dereference,
    AddressOf,
};

constexpr bool isComparison(Operator op) {
    return op >= Operator::Less && op <= Operator::NotEqual;
}
constexpr bool isShift(Operator op) {
    return op == Operator::ShiftLeft || op == Operator::ShiftRight;
}
constexpr bool isBitwise(Operator op) {
    return op >= Operator::BitAnd && op <= Operator::BitXor;
}
constexpr bool isLogical(Operator op) {
    return op >= Operator::LogicalAnd && op <= Operator::LogicalXor;
}
std::string_view spelling(Operator op);

inline double asDouble(uint64_t value) {
    return std::bit_cast<double>(value);
}

/// Truncates an integer, or rounds a float, to what `kind` holds.
uint64_t wrapScalar(ScalarKind kind, uint64_t value);
uint64_t convertScalar(ScalarKind from, ScalarKind to, uint64_t value);
/// The bits that represent a value in memory, and the reverse.
uint64_t encodeScalar(ScalarKind kind, uint64_t value);
uint64_t decodeScalar(ScalarKind kind, uint64_t bits);

/// Applies an operator to operands of `kind`; a unary one ignores `b`. Gives nothing where the result is undefined.
std::optional<uint64_t> foldScalar(Operator op, ScalarKind kind, uint64_t a, uint64_t b = 0);

} // namespace argot
