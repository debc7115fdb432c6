#include "syntax/builtin_type_names.h"

#include "support/name.h"

namespace argot {
namespace {

std::optional<ScalarKind> findScalar(std::string_view name) {
    switch (keyOf(name)) {
    case "bool"_n: return ScalarKind::Bool;
    case "int8_t"_n: return ScalarKind::Int8;
    case "int16_t"_n:
    case "min16int"_n: return ScalarKind::Int16;
    case "int"_n:
    case "int32_t"_n: return ScalarKind::Int32;
    case "int64_t"_n:
    case "intptr_t"_n:
    case "ssize_t"_n: return ScalarKind::Int64;
    case "uint8_t"_n: return ScalarKind::UInt8;
    case "uint16_t"_n:
    case "min16uint"_n: return ScalarKind::UInt16;
    case "uint"_n:
    case "uint32_t"_n:
    case "dword"_n: return ScalarKind::UInt32;
    case "uint64_t"_n:
    case "uintptr_t"_n:
    case "size_t"_n:
    case "usize_t"_n: return ScalarKind::UInt64;
    case "half"_n:
    case "float16_t"_n:
    case "min16float"_n: return ScalarKind::Half;
    case "float"_n:
    case "float32_t"_n: return ScalarKind::Float;
    case "double"_n:
    case "float64_t"_n: return ScalarKind::Double;
    case "BFloat16"_n: return ScalarKind::BFloat16;
    case "FloatE4M3"_n: return ScalarKind::FloatE4M3;
    case "FloatE5M2"_n: return ScalarKind::FloatE5M2;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<NumericTypeName> parseNumericTypeName(std::string_view name) {
    if (const std::optional<ScalarKind> scalar = findScalar(name)) return NumericTypeName{*scalar};
    const auto takeDimension = [&]() -> uint32_t {
        if (name.empty() || name.back() < '1' || name.back() > '4') return 0;
        const auto dimension = static_cast<uint32_t>(name.back() - '0');
        name.remove_suffix(1);
        return dimension;
    };
    uint32_t first = takeDimension();
    uint32_t second = 0;
    if (first != 0 && name.ends_with('x')) {
        name.remove_suffix(1);
        second = first;
        first = takeDimension();
    }
    const std::optional<ScalarKind> scalar = first != 0 ? findScalar(name) : std::nullopt;
    return scalar ? std::optional(NumericTypeName{*scalar, first, second}) : std::nullopt;
}

} // namespace argot
