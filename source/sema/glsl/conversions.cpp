#include "sema/glsl/conversions.h"

#include "sema/conversions.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/types.h"
#include "sema/numeric.h"

namespace argot::sema::glsl {
namespace {

/// Overloads are ranked by hundreds, as the specification does; the rest prefers the narrower of built-in ones.
enum Cost : uint32_t { Reorder = 1, Promotion = 100, Conversion = 200, ToFloat = 210, ToDouble = 300 };

bool widens(ScalarKind from, ScalarKind to) {
    if (from == ScalarKind::Bool || to == ScalarKind::Bool) return false;
    if (isFloat(from))
        return isFloat(to) && bitWidth(to) > std::max(bitWidth(from), 8U) && from != ScalarKind::FloatUE8M0;
    if (isFloat(to)) return !isStorageFloat(to) && bitWidth(to) >= bitWidth(from);
    return bitWidth(to) > bitWidth(from) || (bitWidth(to) == bitWidth(from) && isUnsigned(to));
}

bool converts(Shader& shader, ScalarKind from, ScalarKind to) {
    if (!widens(from, to)) return false;
    if (bitWidth(from) != 32 || bitWidth(to) != 32) return true;
    if (shader.isEs())
        return shader.has("GL_EXT_shader_implicit_conversions"_n) ||
               shader.has("GL_EXT_shader_explicit_arithmetic_types_int32"_n);
    return isFloat(to) || shader.isAtLeast(400, 0) || shader.has("GL_ARB_gpu_shader5"_n);
}

uint32_t costOf(ScalarKind from, ScalarKind to) {
    if ((to == ScalarKind::Int32 && isInteger(from)) || (to == ScalarKind::Double && from == ScalarKind::Float))
        return Promotion;
    if (isFloat(from)) return Promotion + bitWidth(to) / bitWidth(from);
    if (isFloat(to)) return to == ScalarKind::Double ? ToDouble : ToFloat + (to == ScalarKind::Half ? 1 : 0);
    return Conversion + bitWidth(to) / bitWidth(from) + (isSigned(from) != isSigned(to) ? 1 : 0);
}

} // namespace

std::optional<uint32_t> implicitCost(const Site& site, Type from, Type to) {
    Context& context = site.context;
    if (from == to) return 0;
    if (isSameIgnoringOrder(from, to)) return Reorder;
    // The prelude takes the coordinate of a one-dimensional image as a vector of one.
    if (to->is(TermKind::Vector) && to->argument(1)->value == 1) to = to->argument(0);
    if (from == to) return Reorder;
    const bool isConvertible = (isBasic(from) && isBasic(to)) ||
                               (isLongVector(from) && isLongVector(to) && shaderOf(site).has("GL_EXT_long_vector"_n));
    if (!isConvertible || !isSameIgnoringOrder(withElement(context, from, elementOf(context, to)), to) ||
        !converts(shaderOf(site), kindOf(from), kindOf(to)))
        return std::nullopt;
    return costOf(kindOf(from), kindOf(to));
}

std::optional<ScalarKind> commonKind(Shader& shader, ScalarKind a, ScalarKind b) {
    if (a == b || converts(shader, a, b)) return b;
    return converts(shader, b, a) ? std::optional(a) : std::nullopt;
}

Expr* withKind(const Site& site, Expr* value, ScalarKind kind) {
    if (kindOf(value->type) == kind) return value;
    const Type type = withElement(site.context, value->type, site.terms().scalar(kind));
    return isCooperative(type) ? makeIntrinsicCall(site, value->loc, "__convert"_n, {type, value->type}, type, {value})
                               : makeConversion(site, value, type);
}

Expr* splat(const Site& site, Expr* value, Type type) {
    if (value->type == type || !isCooperative(type)) return makeConversion(site, value, type);
    return makeIntrinsicCall(site, value->loc, "__splat"_n, {type, value->type}, type, {value});
}

Expr* convertImplicitly(const Site& site, Expr* value, Type type) {
    if (value->type == type) return value;
    if (value->isError() || type->isError()) return site.poison(value->loc);
    if (!implicitCost(site, value->type, type))
        return site.error(value->loc, diag::typeMismatch, nameOf(type), nameOf(value->type));
    return makeConversion(site, value, type);
}

} // namespace argot::sema::glsl
