#include "syntax/glsl/words.h"

namespace argot {
namespace {

std::optional<ScalarKind> elementNamed(std::string_view prefix) {
    switch (keyOf(prefix)) {
    case ""_n: return ScalarKind::Float;
    case "d"_n: return ScalarKind::Double;
    case "b"_n: return ScalarKind::Bool;
    case "i"_n: return ScalarKind::Int32;
    case "u"_n: return ScalarKind::UInt32;
    case "i8"_n: return ScalarKind::Int8;
    case "i16"_n: return ScalarKind::Int16;
    case "i32"_n: return ScalarKind::Int32;
    case "i64"_n: return ScalarKind::Int64;
    case "u8"_n: return ScalarKind::UInt8;
    case "u16"_n: return ScalarKind::UInt16;
    case "u32"_n: return ScalarKind::UInt32;
    case "u64"_n: return ScalarKind::UInt64;
    case "f16"_n: return ScalarKind::Half;
    case "f32"_n: return ScalarKind::Float;
    case "f64"_n: return ScalarKind::Double;
    case "bf16"_n: return ScalarKind::BFloat16;
    case "fe4m3"_n: return ScalarKind::FloatE4M3;
    case "fe5m2"_n: return ScalarKind::FloatE5M2;
    case "fe2m1"_n: return ScalarKind::FloatE2M1;
    case "fe2m3"_n: return ScalarKind::FloatE2M3;
    case "fe3m2"_n: return ScalarKind::FloatE3M2;
    case "fue8m0"_n: return ScalarKind::FloatUE8M0;
    default: return std::nullopt;
    }
}

std::optional<NumericTypeName> parseScalarName(std::string_view name) {
    switch (keyOf(name)) {
    case "bfloat16_t"_n: return NumericTypeName{ScalarKind::BFloat16};
    case "floate4m3_t"_n: return NumericTypeName{ScalarKind::FloatE4M3};
    case "floate5m2_t"_n: return NumericTypeName{ScalarKind::FloatE5M2};
    case "floate2m1_t"_n: return NumericTypeName{ScalarKind::FloatE2M1};
    case "floate2m3_t"_n: return NumericTypeName{ScalarKind::FloatE2M3};
    case "floate3m2_t"_n: return NumericTypeName{ScalarKind::FloatE3M2};
    case "floatue8m0_t"_n: return NumericTypeName{ScalarKind::FloatUE8M0};
    case "bool"_n:
    case "int"_n:
    case "uint"_n:
    case "float"_n:
    case "double"_n:
    case "int8_t"_n:
    case "int16_t"_n:
    case "int32_t"_n:
    case "int64_t"_n:
    case "uint8_t"_n:
    case "uint16_t"_n:
    case "uint32_t"_n:
    case "uint64_t"_n:
    case "float16_t"_n:
    case "float32_t"_n:
    case "float64_t"_n: return parseNumericTypeName(name);
    default: return std::nullopt;
    }
}

uint32_t dimension(char digit) {
    return digit >= '2' && digit <= '4' ? static_cast<uint32_t>(digit - '0') : 0;
}

} // namespace

std::optional<NumericTypeName> parseGlslTypeName(std::string_view name) {
    const uint32_t last = name.size() >= 4 ? dimension(name.back()) : 0;
    if (last == 0) return parseScalarName(name);
    name.remove_suffix(1);
    const bool isOblong = name.ends_with('x');
    const uint32_t first = isOblong ? dimension(name[name.size() - 2]) : last;
    name.remove_suffix(isOblong ? 2 : 0);
    const bool isMatrix = name.ends_with("mat");
    if (first == 0 || (!isMatrix && (isOblong || !name.ends_with("vec")))) return std::nullopt;
    const std::optional<ScalarKind> element = elementNamed(name.substr(0, name.size() - 3));
    if (!element || (isMatrix && (!isFloat(*element) || isStorageFloat(*element)))) return std::nullopt;
    return NumericTypeName{*element, first, isMatrix ? last : 0};
}

bool isGlslGenericType(Name word) {
    switch (word) {
    case "coopmat"_n:
    case "fcoopmatNV"_n:
    case "icoopmatNV"_n:
    case "ucoopmatNV"_n:
    case "coopvecNV"_n:
    case "tensorLayoutNV"_n:
    case "tensorViewNV"_n:
    case "vector"_n: return true;
    default: return false;
    }
}

GlslQualifier classifyGlslQualifier(Name word) {
    switch (word) {
    case "const"_n:
    case "in"_n:
    case "out"_n:
    case "inout"_n:
    case "uniform"_n:
    case "buffer"_n:
    case "shared"_n:
    case "rayPayloadEXT"_n:
    case "rayPayloadInEXT"_n:
    case "hitAttributeEXT"_n:
    case "callableDataEXT"_n:
    case "callableDataInEXT"_n:
    case "rayPayloadNV"_n:
    case "rayPayloadInNV"_n:
    case "hitAttributeNV"_n:
    case "callableDataNV"_n:
    case "callableDataInNV"_n:
    case "hitObjectAttributeNV"_n:
    case "hitObjectAttributeEXT"_n:
    case "spirv_storage_class"_n:
    case "attribute"_n:
    case "varying"_n:
    case "taskPayloadSharedEXT"_n: return GlslQualifier::Storage;
    case "flat"_n:
    case "smooth"_n:
    case "noperspective"_n:
    case "pervertexEXT"_n:
    case "pervertexNV"_n: return GlslQualifier::Interpolation;
    case "centroid"_n:
    case "sample"_n:
    case "patch"_n:
    case "perprimitiveEXT"_n:
    case "perprimitiveNV"_n:
    case "taskNV"_n: return GlslQualifier::Auxiliary;
    case "coherent"_n:
    case "devicecoherent"_n:
    case "queuefamilycoherent"_n:
    case "workgroupcoherent"_n:
    case "subgroupcoherent"_n:
    case "shadercallcoherent"_n:
    case "nonprivate"_n:
    case "nontemporal"_n:
    case "volatile"_n:
    case "restrict"_n:
    case "readonly"_n:
    case "writeonly"_n: return GlslQualifier::Memory;
    case "lowp"_n:
    case "mediump"_n:
    case "highp"_n: return GlslQualifier::Precision;
    case "layout"_n:
    case "invariant"_n:
    case "precise"_n:
    case "nonuniformEXT"_n:
    case "perviewNV"_n:
    case "spirv_instruction"_n:
    case "spirv_execution_mode"_n:
    case "spirv_execution_mode_id"_n:
    case "spirv_decorate"_n:
    case "spirv_decorate_id"_n:
    case "spirv_decorate_string"_n:

    case "spirv_by_reference"_n:
    case "spirv_literal"_n: return GlslQualifier::Other;
    default: return GlslQualifier::None;
    }
}

bool isGlslReservedWord(Name word) {
    switch (word) {
    case "common"_n:
    case "partition"_n:
    case "active"_n:
    case "asm"_n:
    case "class"_n:
    case "union"_n:
    case "enum"_n:
    case "typedef"_n:
    case "template"_n:
    case "this"_n:
    case "resource"_n:
    case "goto"_n:
    case "inline"_n:
    case "noinline"_n:
    case "public"_n:
    case "static"_n:
    case "extern"_n:
    case "external"_n:
    case "interface"_n:
    case "long"_n:
    case "short"_n:
    case "half"_n:
    case "fixed"_n:
    case "unsigned"_n:
    case "superp"_n:
    case "input"_n:
    case "output"_n:
    case "hvec2"_n:
    case "hvec3"_n:
    case "hvec4"_n:
    case "fvec2"_n:
    case "fvec3"_n:
    case "fvec4"_n:
    case "filter"_n:
    case "sizeof"_n:
    case "cast"_n:
    case "namespace"_n:
    case "using"_n:
    case "sampler3DRect"_n:

    case "subroutine"_n:
    case "atomic_uint"_n: return true;
    default: return false;
    }
}

} // namespace argot
