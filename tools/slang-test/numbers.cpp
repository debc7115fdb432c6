#include "numbers.h"

#include "test_file.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace argot::test {
namespace {

struct Scalar {
    std::string_view name;
    int bits;
    int mantissaBits; ///< Zero for an integer.
};

constexpr Scalar half = {"half", 16, 10};
constexpr Scalar scalars[] = {{"int8_t", 8, 0},
                              {"uint8_t", 8, 0},
                              {"int16_t", 16, 0},
                              {"uint16_t", 16, 0},
                              {"int32_t", 32, 0},
                              {"uint32_t", 32, 0},
                              {"int64_t", 64, 0},
                              {"uint64_t", 64, 0},
                              {"intptr_t", 64, 0},
                              {"uintptr_t", 64, 0},
                              half,
                              {"float", 32, 23},
                              {"double", 64, 52},
                              {"bfloat16", 16, 7},
                              {"float_e4m3", 8, 3},
                              {"float_e5m2", 8, 2}};

double decodeFloat(uint64_t bits, const Scalar& type) {
    const int exponentMask = (1 << (type.bits - 1 - type.mantissaBits)) - 1;
    const uint64_t one = uint64_t{1} << type.mantissaBits;
    const uint64_t mantissa = bits & (one - 1);
    const int exponent = static_cast<int>(bits >> type.mantissaBits) & exponentMask;
    double magnitude = std::ldexp(static_cast<double>(exponent ? one + mantissa : mantissa),
                                  std::max(exponent, 1) - exponentMask / 2 - type.mantissaBits);
    // E4M3 has no infinities, and spends its top exponent on numbers.
    if (exponent == exponentMask && (type.name != "float_e4m3" || mantissa == one - 1))
        magnitude = mantissa ? NAN : INFINITY;
    return bits >> (type.bits - 1) ? -magnitude : magnitude;
}

uint64_t encodeHalf(double value) {
    const double magnitude = std::abs(value);
    const int exponent = magnitude < 0x1p-14 ? -14 : std::ilogb(magnitude);
    // A mantissa that rounds up carries into the exponent.
    const double bits = std::nearbyint(std::ldexp(magnitude, half.mantissaBits - exponent)) + (exponent + 14) * 1024;
    return static_cast<uint64_t>(std::min<double>(bits, 0x7C00)) | (std::signbit(value) ? 0x8000 : 0);
}

uint64_t encode(const std::string& literal, size_t size) {
    if (literal == "true" || literal == "false") return literal == "true";
    const bool isHexadecimal = literal.find_first_of("xX") != std::string::npos;
    const bool isFloat = !isHexadecimal && literal.find_first_of(".eEf") != std::string::npos;
    char* end = nullptr;
    const double real = std::strtod(literal.c_str(), &end);
    if (end == literal.c_str() || std::strspn(end, "fhuUlL") != std::strlen(end))
        throw Failure("'" + literal + "' is not a number");
    if (!isFloat) return std::strtoull(literal.c_str(), nullptr, isHexadecimal ? 16 : 10);
    if (size == 8) return std::bit_cast<uint64_t>(real);
    return size == 2 ? encodeHalf(real) : std::bit_cast<uint32_t>(static_cast<float>(real));
}

std::string show(uint64_t bits, const Scalar& type) {
    if (type.mantissaBits) return std::to_string(decodeFloat(bits, type));
    if (type.name.starts_with('u')) return std::to_string(bits);
    return std::to_string(static_cast<int64_t>(bits << (64 - type.bits)) >> (64 - type.bits));
}

std::string showHexadecimal(uint64_t word) {
    char text[9];
    std::snprintf(text, sizeof text, "%X", static_cast<uint32_t>(word));
    return text;
}

} // namespace

void appendNumber(Bytes& bytes, const std::string& literal, size_t size) {
    const uint64_t bits = encode(literal, size);
    for (size_t i = 0; i < size; ++i) bytes.push_back(static_cast<uint8_t>(bits >> (8 * i)));
}

std::string listBuffer(const Bytes& bytes, const std::string& scalar) {
    const Scalar* type = std::ranges::find(scalars, scalar, &Scalar::name);
    const bool isKnown = type != std::end(scalars);
    const size_t size = isKnown ? type->bits / 8 : 4;
    std::string text = scalar.empty() ? "" : "type: " + scalar + "\n";
    for (size_t offset = 0; offset + size <= bytes.size(); offset += size) {
        uint64_t bits = 0;
        std::memcpy(&bits, &bytes[offset], size);
        text += (isKnown ? show(bits, *type) : showHexadecimal(bits)) + "\n";
    }
    return text;
}

std::string listPixels(const Bytes& bytes, size_t side) {
    std::string text;
    for (size_t pixel = 0; pixel < side * side; ++pixel) {
        float color[4];
        std::memcpy(color, &bytes[pixel * sizeof color], sizeof color);
        char line[128];
        std::snprintf(line, sizeof line, "%zu,%zu: %.4g %.4g %.4g %.4g\n", pixel % side, pixel / side, color[0],
                      color[1], color[2], color[3]);
        text += line;
    }
    return text;
}

} // namespace argot::test
