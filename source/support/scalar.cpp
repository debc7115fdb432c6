#include "support/scalar.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace argot {
namespace {

uint64_t fromDouble(double value) {
    return std::bit_cast<uint64_t>(value);
}

/// A binary floating-point format narrower than `float`.
struct SmallFloat {
    int exponentBits;
    int mantissaBits;
    bool hasInfinity;
    /// Without it, the last encoding is the largest number, at which conversions saturate.
    bool hasNotANumber = true;

    int bias() const { return (1 << (exponentBits - 1)) - 1; }
    uint64_t signBit() const { return uint64_t{1} << (exponentBits + mantissaBits); }
    uint64_t notANumber() const { return signBit() - 1; }
    /// The first encoding past the finite numbers.
    uint64_t overflow() const { return hasInfinity ? signBit() - (uint64_t{1} << mantissaBits) : notANumber(); }

    uint64_t encode(double value) const {
        const uint64_t sign = std::signbit(value) ? signBit() : 0;
        if (std::isnan(value)) return sign | notANumber();
        if (std::isinf(value)) return sign | overflow();
        const int exponent = value == 0 ? 1 - bias() : std::max(std::ilogb(value), 1 - bias());
        const auto significand =
            static_cast<uint64_t>(std::nearbyint(std::ldexp(std::fabs(value), mantissaBits - exponent)));
        return sign |
               std::min((static_cast<uint64_t>(exponent + bias() - 1) << mantissaBits) + significand, overflow());
    }

    double decode(uint64_t bits) const {
        const uint64_t magnitude = bits & (signBit() - 1);
        const int exponent = static_cast<int>(magnitude >> mantissaBits);
        const uint64_t one = uint64_t{1} << mantissaBits;
        double value = std::ldexp(static_cast<double>((magnitude & (one - 1)) | (exponent ? one : 0)),
                                  std::max(exponent, 1) - bias() - mantissaBits);
        if (magnitude >= overflow() && hasNotANumber) value = hasInfinity && magnitude == overflow() ? INFINITY : NAN;
        return bits & signBit() ? -value : value;
    }
};

SmallFloat formatOf(ScalarKind kind) {
    switch (kind) {
    case ScalarKind::BFloat16: return {8, 7, true};
    case ScalarKind::FloatE4M3: return {4, 3, false};
    case ScalarKind::FloatE5M2: return {5, 2, true};
    case ScalarKind::FloatE2M1: return {2, 1, false, false};
    case ScalarKind::FloatE2M3: return {2, 3, false, false};
    case ScalarKind::FloatE3M2: return {3, 2, false, false};
    default: return {5, 10, true};
    }
}

template <class T>
std::optional<uint64_t> compare(Operator op, T a, T b) {
    switch (op) {
    case Operator::Less: return a < b;
    case Operator::Greater: return a > b;
    case Operator::LessEqual: return a <= b;
    case Operator::GreaterEqual: return a >= b;
    case Operator::Equal: return a == b;
    default: return a != b;
    }
}

std::optional<uint64_t> foldFloat(Operator op, double a, double b) {
    switch (op) {
    case Operator::Add: return fromDouble(a + b);
    case Operator::Subtract: return fromDouble(a - b);
    case Operator::Multiply: return fromDouble(a * b);
    case Operator::Divide: return fromDouble(a / b);
    case Operator::Remainder: return fromDouble(std::fmod(a, b));
    case Operator::Modulo: return fromDouble(a - b * std::floor(a / b));
    case Operator::Negate: return fromDouble(-a);
    case Operator::Plus: return fromDouble(a);
    default: return std::nullopt;
    }
}

std::optional<uint64_t> foldDivision(Operator op, bool withSign, uint64_t a, uint64_t b) {
    if (b == 0) return std::nullopt;
    if (!withSign) return op == Operator::Divide ? a / b : a % b;
    const auto x = static_cast<int64_t>(a);
    const auto y = static_cast<int64_t>(b);
    if (y == -1) return op == Operator::Divide ? 0 - a : 0;
    if (op == Operator::Divide) return x / y;
    const int64_t remainder = x % y;
    return op == Operator::Modulo && remainder != 0 && (remainder < 0) != (y < 0) ? remainder + y : remainder;
}

std::optional<uint64_t> foldInteger(Operator op, ScalarKind kind, uint64_t a, uint64_t b) {
    if (isShift(op) && b >= bitWidth(kind))
        return op == Operator::ShiftRight && isSigned(kind) && static_cast<int64_t>(a) < 0 ? ~uint64_t{0} : 0;
    switch (op) {
    case Operator::Add: return a + b;
    case Operator::Subtract: return a - b;
    case Operator::Multiply: return a * b;
    case Operator::Divide:
    case Operator::Remainder:
    case Operator::Modulo: return foldDivision(op, isSigned(kind), a, b);
    case Operator::BitAnd:
    case Operator::LogicalAnd: return a & b;
    case Operator::BitOr:
    case Operator::LogicalOr: return a | b;
    case Operator::BitXor:
    case Operator::LogicalXor: return a ^ b;
    case Operator::ShiftLeft: return a << b;
    case Operator::ShiftRight: return isSigned(kind) ? static_cast<uint64_t>(static_cast<int64_t>(a) >> b) : a >> b;
    case Operator::Negate: return 0 - a;
    case Operator::Plus: return a;
    case Operator::Not: return a == 0;
    case Operator::Complement: return kind == ScalarKind::Bool ? a ^ 1 : ~a;
    default: return std::nullopt;
    }
}

/// Out-of-range values saturate, as they do on GPUs.
uint64_t floatToInteger(ScalarKind to, double value) {
    if (std::isnan(value)) return 0;
    const uint64_t largest = ~uint64_t{0} >> (64 - bitWidth(to) + (isSigned(to) ? 1 : 0));
    if (value >= static_cast<double>(largest)) return largest;
    if (value >= 0) return static_cast<uint64_t>(value);
    if (!isSigned(to)) return 0;
    return value <= -static_cast<double>(largest) - 1 ? ~largest : static_cast<uint64_t>(static_cast<int64_t>(value));
}

} // namespace

std::string_view spelling(ScalarKind kind) {
    constexpr const char* names[scalarKindCount] = {"bool",      "int8_t",    "int16_t",   "int",       "int64_t",
                                                    "uint8_t",   "uint16_t",  "uint",      "uint64_t",  "half",
                                                    "float",     "double",    "BFloat16",  "FloatE4M3", "FloatE5M2",
                                                    "FloatE2M1", "FloatE2M3", "FloatE3M2", "FloatUE8M0"};
    return names[static_cast<size_t>(kind)];
}

std::string_view spelling(Operator op) {
    constexpr const char* names[] = {"",   "+",  "-",  "*",  "/",  "%",  "%", "&", "|", "^", "<<", ">>", "<", ">", "<=",
                                     ">=", "==", "!=", "&&", "||", "^^", "-", "+", "!", "~", "++", "--", "*", "&"};
    return names[static_cast<size_t>(op)];
}

uint64_t encodeScalar(ScalarKind kind, uint64_t value) {
    if (!isFloat(kind)) return value & (~uint64_t{0} >> (64 - bitWidth(kind)));
    if (kind == ScalarKind::Double) return value;
    if (kind == ScalarKind::Float) return std::bit_cast<uint32_t>(static_cast<float>(asDouble(value)));
    // A bare exponent, with no zero and no infinity.
    if (kind == ScalarKind::FloatUE8M0)
        return std::isnan(asDouble(value))
                   ? 255
                   : static_cast<uint64_t>(std::clamp(std::ilogb(asDouble(value)), -127, 127) + 127);
    return formatOf(kind).encode(asDouble(value));
}

uint64_t decodeScalar(ScalarKind kind, uint64_t bits) {
    const uint32_t unused = 64 - bitWidth(kind);
    if (kind == ScalarKind::Bool) return bits != 0;
    if (isSigned(kind)) return static_cast<uint64_t>(static_cast<int64_t>(bits << unused) >> unused);
    if (isUnsigned(kind) || kind == ScalarKind::Double) return bits << unused >> unused;
    if (kind == ScalarKind::Float) return fromDouble(std::bit_cast<float>(static_cast<uint32_t>(bits)));
    if (kind == ScalarKind::FloatUE8M0)
        return fromDouble((bits & 255) == 255 ? NAN : std::ldexp(1.0, static_cast<int>(bits & 255) - 127));
    return fromDouble(formatOf(kind).decode(bits));
}

uint64_t wrapScalar(ScalarKind kind, uint64_t value) {
    return decodeScalar(kind, isFloat(kind) ? encodeScalar(kind, value) : value);
}

uint64_t convertScalar(ScalarKind from, ScalarKind to, uint64_t value) {
    if (isFloat(from) == isFloat(to)) return wrapScalar(to, value);
    if (isFloat(from)) return to == ScalarKind::Bool ? asDouble(value) != 0 : floatToInteger(to, asDouble(value));
    return wrapScalar(
        to, fromDouble(isSigned(from) ? static_cast<double>(static_cast<int64_t>(value)) : static_cast<double>(value)));
}

std::optional<uint64_t> foldScalar(Operator op, ScalarKind kind, uint64_t a, uint64_t b) {
    if (isComparison(op)) {
        if (isFloat(kind)) return compare(op, asDouble(a), asDouble(b));
        return isSigned(kind) ? compare(op, static_cast<int64_t>(a), static_cast<int64_t>(b)) : compare(op, a, b);
    }
    const std::optional<uint64_t> result =
        isFloat(kind) ? foldFloat(op, asDouble(a), asDouble(b)) : foldInteger(op, kind, a, b);
    return result ? std::optional(wrapScalar(kind, *result)) : std::nullopt;
}

} // namespace argot
