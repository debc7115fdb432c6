#include "syntax/literals.h"

#include "syntax/diagnostics.h"

#include <charconv>
#include <cmath>

namespace argot {
namespace {

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = static_cast<char>(c | 0x20);
    return result;
}

std::optional<ScalarLiteral> parseFloat(std::string_view text, bool isHex) {
    double value = 0;
    const char* end = text.data() + text.size();
    const auto parsed =
        std::from_chars(text.data(), end, value, isHex ? std::chars_format::hex : std::chars_format::general);
    std::string_view suffix(parsed.ptr, end);
    if (parsed.ec == std::errc::result_out_of_range) value = text.find('-') == std::string_view::npos ? INFINITY : 0;
    if (suffix.starts_with("#INF")) {
        value = INFINITY;
        suffix.remove_prefix(4);
    }
    // Rounding twice would go wrong where the double lies exactly between two floats.
    float single = static_cast<float>(value);
    if ((std::bit_cast<uint64_t>(value) & 0x1FFFFFFF) == 0x10000000 && !isHex &&
        (suffix.empty() || lowercase(suffix) == "f"))
        std::from_chars(text.data(), end, single);
    if (single != static_cast<float>(value)) value = std::nextafter(value, single);
    const auto bits = std::bit_cast<uint64_t>(value);
    switch (keyOf(lowercase(suffix))) {
    // A literal without a suffix keeps all its digits until it is known what it converts to.
    case ""_n: return ScalarLiteral{ScalarKind::Float, bits, false};
    case "f"_n: return ScalarLiteral{ScalarKind::Float, wrapScalar(ScalarKind::Float, bits), true};
    case "h"_n:
    case "hf"_n:
    case "fh"_n: return ScalarLiteral{ScalarKind::Half, wrapScalar(ScalarKind::Half, bits), true};
    case "l"_n:
    case "lf"_n:
    case "fl"_n: return ScalarLiteral{ScalarKind::Double, bits, true};
    case "bf"_n: return ScalarLiteral{ScalarKind::BFloat16, bits, true};
    case "fe4m3"_n: return ScalarLiteral{ScalarKind::FloatE4M3, bits, true};
    case "fe5m2"_n: return ScalarLiteral{ScalarKind::FloatE5M2, bits, true};
    case "fe2m1"_n: return ScalarLiteral{ScalarKind::FloatE2M1, bits, true};
    case "fe2m3"_n: return ScalarLiteral{ScalarKind::FloatE2M3, bits, true};
    case "fe3m2"_n: return ScalarLiteral{ScalarKind::FloatE3M2, bits, true};
    case "fue8m0"_n: return ScalarLiteral{ScalarKind::FloatUE8M0, bits, true};
    default: return std::nullopt;
    }
}

/// Slang takes the first type that holds the value; in GLSL the suffix alone decides.
std::optional<ScalarKind> integerKindOf(std::string_view suffix, uint64_t value, bool isDecimal, Dialect dialect) {
    const bool widens = dialect == Dialect::Slang;
    const ScalarKind wide = widens && value > INT64_MAX ? ScalarKind::UInt64 : ScalarKind::Int64;
    switch (keyOf(lowercase(suffix))) {
    case "l"_n:
        if (!widens) return ScalarKind::Int64;
        [[fallthrough]];
    case ""_n:
        if (!widens || value <= INT32_MAX) return ScalarKind::Int32;
        return !isDecimal && value <= UINT32_MAX ? ScalarKind::UInt32 : wide;
    case "ul"_n:
    case "lu"_n:
        if (!widens) return ScalarKind::UInt64;
        [[fallthrough]];
    case "u"_n: return widens && value > UINT32_MAX ? ScalarKind::UInt64 : ScalarKind::UInt32;
    case "ll"_n:
    case "z"_n: return wide;
    case "ull"_n:
    case "llu"_n:
    case "uz"_n:
    case "zu"_n: return ScalarKind::UInt64;
    case "s"_n: return widens ? std::nullopt : std::optional(ScalarKind::Int16);
    case "us"_n: return widens ? std::nullopt : std::optional(ScalarKind::UInt16);
    default: return std::nullopt;
    }
}

} // namespace

ScalarLiteral parseNumber(Workspace& workspace, const Token& token, Dialect dialect) {
    const std::string_view text = token.text.text();
    const char marker = text.size() > 2 && text[0] == '0' ? static_cast<char>(text[1] | 0x20) : '\0';
    const int base = marker == 'x' ? 16 : marker == 'b' ? 2 : text[0] == '0' ? 8 : 10;
    const std::string_view digits = text.substr(base == 16 || base == 2 ? 2 : 0);
    std::optional<ScalarLiteral> literal;
    if (digits.find_first_of(base == 16 ? ".pP" : ".eEfFhH#") != std::string_view::npos) {
        literal = parseFloat(digits, base == 16);
    } else {
        uint64_t value = 0;
        const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
        if (parsed.ec == std::errc::result_out_of_range)
            workspace.diagnostics.report(token.loc, diag::integerLiteralTooLarge, text);
        const std::string_view suffix(parsed.ptr, digits.data() + digits.size());
        const std::optional<ScalarKind> kind = integerKindOf(suffix, value, base == 10, dialect);
        if (kind && parsed.ptr != digits.data()) literal = {*kind, wrapScalar(*kind, value), !suffix.empty()};
    }
    if (!literal) workspace.diagnostics.report(token.loc, diag::invalidLiteral, text);
    return literal.value_or(ScalarLiteral{});
}

} // namespace argot
