#include "sema/glsl/builtin_calls.h"

#include "sema/calls.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/glsl/access.h"
#include "sema/glsl/conversions.h"
#include "sema/glsl/folding.h"
#include "sema/glsl/names.h"
#include "sema/glsl/types.h"
#include "sema/members.h"
#include "sema/numeric.h"
#include "sema/scopes.h"

namespace argot::sema::glsl {
namespace {

enum class Sharing : uint8_t { None, Floats, Numbers, Matrices, Bools, Any };

/// Which arguments GLSL gives the core function of the name.
Sharing sharingOf(Name name) {
    switch (name) {
    case "radians"_n:
    case "degrees"_n:
    case "sin"_n:
    case "cos"_n:
    case "tan"_n:
    case "asin"_n:
    case "acos"_n:
    case "atan"_n:
    case "sinh"_n:
    case "cosh"_n:
    case "tanh"_n:
    case "asinh"_n:
    case "acosh"_n:
    case "atanh"_n:
    case "pow"_n:
    case "exp"_n:
    case "log"_n:
    case "exp2"_n:
    case "log2"_n:
    case "sqrt"_n:
    case "floor"_n:
    case "trunc"_n:
    case "round"_n:
    case "ceil"_n:
    case "fract"_n:
    case "step"_n:
    case "smoothstep"_n:
    case "fma"_n:
    case "isnan"_n:
    case "isinf"_n:
    case "length"_n:
    case "distance"_n:
    case "dot"_n:
    case "cross"_n:
    case "normalize"_n:
    case "faceforward"_n:
    case "reflect"_n:
    case "refract"_n: return Sharing::Floats;
    case "abs"_n:
    case "min"_n:
    case "max"_n:
    case "clamp"_n: return Sharing::Numbers;
    case "transpose"_n:
    case "determinant"_n: return Sharing::Matrices;
    case "any"_n:
    case "all"_n: return Sharing::Bools;
    default: return name.text().starts_with("pack") || name.text().starts_with("unpack") ? Sharing::Any : Sharing::None;
    }
}

bool accepts(Sharing sharing, Type type) {
    if (sharing == Sharing::Any) return true;
    if (sharing == Sharing::Matrices) return type->is(TermKind::Matrix);
    if (!(type->is(TermKind::Scalar) || type->is(TermKind::Vector) || isLongVector(type))) return false;
    return sharing == Sharing::Bools ? kindOf(type) == ScalarKind::Bool && !type->is(TermKind::Scalar)
                                     : kindOf(type) != ScalarKind::Bool && !isStorageFloat(kindOf(type));
}

void addCoreOverloads(Context& context, Name name, Candidates& found) {
    const Module& core = context.libraries[static_cast<size_t>(Library::Core)];
    for (ast::Decl* decl = findDeclared(context, context.globalNamespace, name, core.libraries); decl;
         decl = decl->nextOverload)
        if (decl->module == &core) found.push({decl, {}, nullptr, UINT32_MAX});
}

/// Some functions take a scalar for each component of a vector, which the core's own would not.
void splatScalars(const Site& site, Name name, ExprList& arguments) {
    uint32_t scalars = 0; // One bit for each argument that may be one; either all of them are, or none.
    switch (name) {
    case "min"_n:
    case "max"_n:
    case "mod"_n: scalars = 0b10; break;
    case "clamp"_n: scalars = 0b110; break;
    case "mix"_n: scalars = 0b100; break;
    case "step"_n: scalars = 0b1; break;
    case "smoothstep"_n: scalars = 0b11; break;
    default: return;
    }
    Type shape = nullptr;
    for (size_t i = 0; i < std::min<size_t>(arguments.size(), 3); ++i) {
        const Type type = arguments[i]->type;
        if ((scalars >> i & 1) ? !type->is(TermKind::Scalar) || kindOf(type) == ScalarKind::Bool
                               : !type->is(TermKind::Vector) && !isLongVector(type))
            return;
        if (!(scalars >> i & 1)) shape = type;
    }
    for (Expr*& argument : arguments) {
        if (!shape || !argument->type->is(TermKind::Scalar)) continue;
        argument = withKind(
            site, argument,
            commonKind(shaderOf(site), kindOf(shape), kindOf(argument->type)).value_or(kindOf(argument->type)));
        argument = splat(site, argument, withElement(site.context, shape, argument->type));
    }
}

/// Subgroup operations take 8-, 16- and 64-bit types only with an extension.
void requireSubgroupType(Shader& shader, SourceLoc loc, Type type) {
    if (!isBasic(type) || bitWidth(kindOf(type)) == 32 || kindOf(type) == ScalarKind::Double) return;
    const uint32_t width = bitWidth(kindOf(type));
    shader.requireExtension(loc, "a subgroup operation on " + nameOf(type),
                            {isFloat(kindOf(type)) ? "GL_EXT_shader_subgroup_extended_types_float16"_n
                             : width == 8          ? "GL_EXT_shader_subgroup_extended_types_int8"_n
                             : width == 16         ? "GL_EXT_shader_subgroup_extended_types_int16"_n
                                                   : "GL_EXT_shader_subgroup_extended_types_int64"_n});
}

void checkArguments(const Site& site, const Expr& call) {
    Shader& shader = shaderOf(site);
    const auto& function = *call.term->decl->as<ast::FuncDecl>();
    if (!requireAvailable(shader, call.loc, function) || call.operands.empty()) return;
    const std::string_view name = function.name.text();
    if (name.starts_with("subgroup")) requireSubgroupType(shader, call.loc, call.operands[0]->type);
    const bool isImageAccess = name.starts_with("image") && name != "imageSize" && name != "imageSamples";
    if (isImageAccess && name != "imageStore" && findQualified(*call.operands[0], "writeonly"_n))
        site.context.report(call.loc, diag::readOfWriteOnly);
    if (isImageAccess && name.find("Load") == std::string_view::npos && findQualified(*call.operands[0], "readonly"_n))
        site.context.report(call.loc, diag::notAssignable);
    for (size_t i = 0; i < call.operands.size(); ++i) {
        const ast::VarDecl& parameter = *function.parameters[i];
        if (parameter.has(ast::ConstExpr) && !isConstantExpression(*call.operands[i]))
            site.context.report(call.operands[i]->loc, diag::notConstant,
                                "the argument '" + toText(parameter.name) + "'");
    }
}

} // namespace

bool isSharedWithSlang(Name name) {
    return sharingOf(name) != Sharing::None;
}

Expr* callBuiltIn(const Site& site, SourceLoc loc, Name name, View<Candidate> candidates, Exprs arguments,
                  bool mustBeExact) {
    Candidates builtIns;
    for (const Candidate& candidate : candidates)
        if (candidate.decl->module->isPrelude && isForStage(shaderOf(site), *candidate.decl)) builtIns.push(candidate);
    if (builtIns.empty() && !candidates.empty() && candidates[0].decl->module->isPrelude &&
        !requireAvailable(shaderOf(site), loc, *candidates[0].decl))
        return site.poison(loc);
    const Sharing sharing = sharingOf(name);
    if (sharing != Sharing::None && std::all_of(arguments.begin(), arguments.end(),
                                                [&](const Expr* argument) { return accepts(sharing, argument->type); }))
        addCoreOverloads(site.context, name, builtIns);
    if (builtIns.empty()) return nullptr;

    // Inference finds the widest of the arguments' types, but a call may need `float` where no argument has it.
    ExprList widened(arguments);
    splatScalars(site, name, widened);
    const auto widen = [&](auto test) {
        bool changed = false;
        for (Expr*& argument : widened)
            if (isBasic(argument->type) && test(kindOf(argument->type)) && (changed = true))
                argument = withKind(site, argument, ScalarKind::Float);
        return changed;
    };
    const bool wasWidened = sharing == Sharing::Floats && !shaderOf(site).isEs() &&
                            widen([](ScalarKind kind) { return isInteger(kind) && bitWidth(kind) == 32; });
    ResolvedCall resolved = tryResolveCall(site, loc, {name, builtIns}, widened);
    if (mustBeExact && (wasWidened || resolved.cost != 0)) return nullptr;
    if (!resolved.call && !mustBeExact && widen([](ScalarKind kind) { return kind == ScalarKind::Half; }))
        resolved = tryResolveCall(site, loc, {name, builtIns}, widened);
    Expr* call = resolved.call;
    if (!call || call->isError()) return call;
    checkArguments(site, *call);
    if (call->type->is(TermKind::Vector) && call->type->argument(1)->value == 1)
        return makeConversion(site, call, call->type->argument(0));
    Expr* folded = foldCall(site, *call);
    return folded ? folded : call;
}

} // namespace argot::sema::glsl
