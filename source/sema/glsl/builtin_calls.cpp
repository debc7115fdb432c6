#include "sema/glsl/builtin_calls.h"

#include "sema/calls.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/glsl/access.h"
#include "sema/glsl/conversions.h"
#include "sema/glsl/folding.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/names.h"
#include "sema/glsl/qualifiers.h"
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
    case "refract"_n:
    case "fwidth"_n: return Sharing::Floats;
    case "abs"_n:
    case "min3"_n:
    case "max3"_n:
    case "min"_n:
    case "max"_n:
    case "clamp"_n: return Sharing::Numbers;
    case "transpose"_n:
    case "determinant"_n: return Sharing::Matrices;
    case "any"_n:
    case "all"_n: return Sharing::Bools;
    case "modf"_n:
    case "frexp"_n:
    case "packUnorm2x16"_n:
    case "packSnorm2x16"_n:
    case "packUnorm4x8"_n:
    case "packSnorm4x8"_n:
    case "packHalf2x16"_n:
    case "unpackUnorm2x16"_n:
    case "unpackSnorm2x16"_n:
    case "unpackUnorm4x8"_n:
    case "unpackSnorm4x8"_n:
    case "unpackHalf2x16"_n: return Sharing::Any;
    default: return Sharing::None;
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

/// The rules of GL_KHR_memory_scope_semantics, for a function with the parameters `storage` and `semantics`.
const char* faultOfSemantics(Name function, uint64_t storage, uint64_t semantics) {
    enum : uint64_t {
        Acquire = 0x2,
        Release = 0x4,
        AcquireRelease = 0x8,
        Available = 0x2000,
        Visible = 0x4000,
        Volatile = 0x8000
    };
    const uint64_t order = semantics & (Acquire | Release | AcquireRelease);
    const std::string_view name = function.text();
    if (std::popcount(order) > 1 || (semantics & ~(order | Available | Visible | Volatile)) ||
        (storage & ~uint64_t{0x1940}))
        return "these are no valid semantics";
    if ((name.ends_with("Store") || name.ends_with("Arrive")) && (order & ~Release)) return "it can only release";
    if ((name.ends_with("Load") || name.ends_with("Wait")) && (order & ~Acquire)) return "it can only acquire";
    if (((semantics & Available) && !(order & ~Acquire)) || ((semantics & Visible) && !(order & ~Release)))
        return "making writes available needs a release, and making them visible an acquire";
    if (name.find("Barrier") == std::string_view::npos) return nullptr;
    if (semantics & Volatile) return "a barrier cannot be volatile";
    return (order == 0) != (storage == 0) || (name == "memoryBarrier" && order == 0)
               ? "a barrier needs both storage semantics and an order"
               : nullptr;
}

void checkSemantics(const Site& site, const Expr& call, size_t index) {
    const Term* storage = constantOf(site.context, *call.operands[index - 1]);
    const Term* semantics = constantOf(site.context, *call.operands[index]);
    if (!storage || !semantics || !storage->is(TermKind::Integer) || !semantics->is(TermKind::Integer)) return;
    if (const char* fault = faultOfSemantics(call.term->decl->name, storage->value, semantics->value))
        site.context.report(call.loc, diag::invalidCall, call.term->decl->name, fault);
}

/// A shader names a payload by its location, but the prelude's functions take the variable as their last parameter.
void findPayload(const Site& site, const ast::FuncDecl& function, Expr*& argument) {
    const ast::VarDecl* last = function.parameters.empty() ? nullptr : function.parameters.back();
    if (!last || !last->has(ast::Ref) || !contains(View<Name>{"payload"_n, "data"_n, "attributes"_n}, last->name))
        return;
    const Term* location = requireConstant(site, argument);
    const std::string_view kind = last->name == "payload"_n ? "rayPayload"
                                  : last->name == "data"_n  ? "callableData"
                                                            : "hitObjectAttribute";
    for (ast::Decl* member : site.module().root.members) {
        if (!storageOf(*member).text().starts_with(kind) ||
            layoutValue(*member, "layout_location"_n) != location->value)
            continue;
        argument = site.make(ExprKind::Global, argument->loc, member->type, {}, site.terms().reference(*member, {}));
        argument->category = Category::Mutable;
        return;
    }
    argument = location->isError() ? site.poison(argument->loc)
                                   : site.error(argument->loc, diag::invalidCall, function.name,
                                                "no " + std::string(kind) + " variable has this location");
}

Expr* passTaskPayload(const Site& site, Expr* call) {
    for (ast::Decl* member : site.module().root.members) {
        if (member->kind != ast::DeclKind::Variable || !member->attribute("taskPayloadSharedEXT"_n)) continue;
        ExprList operands{Exprs(call->operands)};
        operands.push(makeAddress(
            site, site.make(ExprKind::Global, call->loc, member->type, {}, site.terms().reference(*member, {}))));
        return makeInstruction(site, call->loc, Op::EmitMeshTasksEXT, nullptr, operands);
    }
    return call;
}

void checkArguments(const Site& site, const Expr& call) {
    Shader& shader = shaderOf(site);
    const auto& function = *call.term->decl->as<ast::FuncDecl>();
    if (!requireAvailable(shader, call.loc, function) || call.operands.empty()) return;
    const std::string_view name = function.name.text();
    if (name.starts_with("subgroup")) requireSubgroupType(shader, call.loc, call.operands[0]->type);
    if (name.starts_with("interpolateAt") && !findQualified(*call.operands[0], "in"_n) &&
        !findQualified(*call.operands[0], "__builtin_variable"_n))
        site.context.report(call.loc, diag::invalidCall, name, "it takes an input of the shader");
    if ((name.starts_with("dFd") || name.starts_with("fwidth")) && shader.stage != Stage::Fragment)
        shader.requireExtension(call.loc, name,
                                {"GL_KHR_compute_shader_derivatives"_n, "GL_NV_compute_shader_derivatives"_n});
    const bool isImageAccess = name.starts_with("image") && name != "imageSize" && name != "imageSamples";
    if (isImageAccess && name != "imageStore" && findQualified(*call.operands[0], "writeonly"_n))
        site.context.report(call.loc, diag::readOfWriteOnly);
    if (isImageAccess && name.find("Load") == std::string_view::npos && findQualified(*call.operands[0], "readonly"_n))
        site.context.report(call.loc, diag::notAssignable);
    for (size_t i = 0; i < call.operands.size(); ++i) {
        const ast::VarDecl& parameter = *function.parameters[i];
        if (parameter.name == "semantics"_n && i != 0) checkSemantics(site, call, i);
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
    if (name == "barrier"_n && shaderOf(site).stage == Stage::Hull && arguments.empty())
        return makeIntrinsicCall(site, loc, "__patchBarrier"_n, {}, site.terms().voidType, {});
    Candidates builtIns;
    for (const Candidate& candidate : candidates)
        if (candidate.decl->module->isPrelude && candidate.decl->as<ast::FuncDecl>() &&
            isForStage(shaderOf(site).stage, *candidate.decl))
            builtIns.push(candidate);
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
    if (!widened.empty()) findPayload(site, *builtIns[0].decl->as<ast::FuncDecl>(), widened.back());
    if (anyError(widened)) return site.poison(loc);
    ResolvedCall resolved = tryResolveCall(site, loc, {name, builtIns}, widened);
    if (mustBeExact && (wasWidened || resolved.cost != 0)) return nullptr;
    if (!resolved.call && !mustBeExact && widen([](ScalarKind kind) { return kind == ScalarKind::Half; }))
        resolved = tryResolveCall(site, loc, {name, builtIns}, widened);
    Expr* call = resolved.call;
    if (!call || call->isError()) return call;
    checkArguments(site, *call);
    if (name == "EmitMeshTasksEXT"_n) return passTaskPayload(site, call);
    if (call->type->is(TermKind::Vector) && call->type->argument(1)->value == 1)
        return makeConversion(site, call, call->type->argument(0));
    Expr* folded = foldCall(site, *call);
    return folded ? folded : call;
}

} // namespace argot::sema::glsl
