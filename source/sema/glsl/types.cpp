#include "sema/glsl/types.h"

#include "sema/constants.h"
#include "sema/expressions.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "syntax/glsl/words.h"

namespace argot::sema::glsl {
namespace {

constexpr const char* scalarNames[scalarKindCount] = {
    "bool",        "int8_t",      "int16_t",     "int",         "int64_t",     "uint8_t",    "uint16_t",
    "uint",        "uint64_t",    "float16_t",   "float",       "double",      "bfloat16_t", "floate4m3_t",
    "floate5m2_t", "floate2m1_t", "floate2m3_t", "floate3m2_t", "floatue8m0_t"};
constexpr const char* prefixes[scalarKindCount] = {"b",     "i8",    "i16",   "i",     "i64",   "u8",   "u16",
                                                   "u",     "u64",   "f16",   "",      "d",     "bf16", "fe4m3",
                                                   "fe5m2", "fe2m1", "fe2m3", "fe3m2", "fue8m0"};

} // namespace

Type builtinType(TermTable& terms, Name name) {
    if (name == "void"_n) return terms.voidType;
    const std::optional<NumericTypeName> numeric = parseGlslTypeName(name.text());
    if (!numeric) return nullptr;
    const Type scalar = terms.scalar(numeric->scalar);
    if (numeric->second != 0)
        return terms.matrix(scalar, terms.integer(numeric->first), terms.integer(numeric->second));
    return numeric->first != 0 ? terms.vector(scalar, numeric->first) : scalar;
}

std::string nameOf(Type type) {
    switch (type->kind) {
    case TermKind::Scalar: return scalarNames[static_cast<size_t>(type->scalar)];
    case TermKind::Vector: return prefixes[static_cast<size_t>(kindOf(type))] + ("vec" + toText(type->argument(1)));
    case TermKind::Matrix:
        return prefixes[static_cast<size_t>(kindOf(type))] + ("mat" + toText(type->argument(1))) +
               (type->argument(1) == type->argument(2) ? "" : "x" + toText(type->argument(2)));
    case TermKind::Array: {
        std::string sizes;
        for (; type->is(TermKind::Array); type = type->argument(0))
            sizes += "[" + (isUnsizedArray(type) ? "" : toText(type->argument(1))) + "]";
        return nameOf(type) + sizes;
    }
    default: return toText(isPointer(type) || isBuffer(type) ? type->argument(0) : type);
    }
}

std::string describeArguments(Exprs arguments) {
    std::string text;
    for (const Expr* argument : arguments) text += (text.empty() ? "" : ", ") + nameOf(argument->type);
    return text;
}

bool isOpaque(Type type) {
    return isResource(type) && !isBuffer(type);
}

bool isQuery(Type type) {
    const ast::Attribute* declared = type->is(TermKind::Reference) ? type->decl->attribute("__spirv_type"_n) : nullptr;
    return declared && declared->arguments[0]->name == "OpTypeRayQueryKHR"_n;
}

Type checkArrayType(const Site& site, SourceLoc loc, Type element, ast::Expr* size) {
    Shader& shader = shaderOf(site);
    if (element->is(TermKind::Array)) shader.requireVersion(loc, "an array of arrays", 430, 310);
    if (element->is(TermKind::Void)) return site.error(loc, diag::invalidVariableType, "an element", element)->type;
    if (!size) return site.terms().array(element, nullptr);
    const ScopedValue constant(shader.wantsConstant, true);
    const Expr* value = checkValue(site, *size);
    if (value->isError()) return value->type;
    const bool isWhole = value->type->is(TermKind::Scalar) && isInteger(value->type->scalar);
    const Term* count = isWhole ? constantOf(site.context, *value) : nullptr;
    if (!count) return site.error(value->loc, diag::expectedConstant)->type;
    if (count->is(TermKind::Integer) && (count->value == 0 || count->value > INT32_MAX))
        return site.error(value->loc, diag::invalidArraySize, static_cast<int64_t>(count->value))->type;
    return site.terms().array(element, count);
}

bool requireScalar(Shader& shader, SourceLoc loc, ScalarKind kind, bool computes) {
    const char* name = scalarNames[static_cast<size_t>(kind)];
    const auto require = [&](View<Name> extensions) { return shader.requireExtension(loc, name, extensions); };
    const auto isStored = [&](Name extension) { return !computes && shader.has(extension); };
    switch (kind) {
    case ScalarKind::Int8:
    case ScalarKind::UInt8:
        return isStored("GL_EXT_shader_8bit_storage"_n) || require({"GL_EXT_shader_explicit_arithmetic_types_int8"_n});
    case ScalarKind::Int16:
    case ScalarKind::UInt16:
        return isStored("GL_EXT_shader_16bit_storage"_n) ||
               require({"GL_EXT_shader_explicit_arithmetic_types_int16"_n, "GL_AMD_gpu_shader_int16"_n});
    case ScalarKind::Half:
        return isStored("GL_EXT_shader_16bit_storage"_n) ||
               require({"GL_EXT_shader_explicit_arithmetic_types_float16"_n, "GL_AMD_gpu_shader_half_float"_n});
    case ScalarKind::Int64:
    case ScalarKind::UInt64:
        return computes || require({"GL_EXT_shader_explicit_arithmetic_types_int64"_n, "GL_ARB_gpu_shader_int64"_n});
    case ScalarKind::Double:
        return computes || shader.requireVersion(loc, "'double'", 400, 0,
                                                 {"GL_ARB_gpu_shader_fp64"_n, "GL_ARB_vertex_attrib_64bit"_n,
                                                  "GL_EXT_shader_explicit_arithmetic_types_float64"_n});
    case ScalarKind::BFloat16: return require({"GL_EXT_bfloat16"_n});
    case ScalarKind::FloatE4M3: return require({"GL_EXT_float_e4m3"_n});
    case ScalarKind::FloatE5M2: return require({"GL_EXT_float_e5m2"_n});
    case ScalarKind::FloatE2M1: return require({"GL_EXT_float_e2m1"_n});
    case ScalarKind::FloatE2M3: return require({"GL_EXT_float_e2m3"_n});
    case ScalarKind::FloatE3M2: return require({"GL_EXT_float_e3m2"_n});
    case ScalarKind::FloatUE8M0: return require({"GL_EXT_float_ue8m0"_n});
    default: return true;
    }
}

} // namespace argot::sema::glsl
