#include "sema/glsl/constructors.h"

#include "sema/access.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/expressions.h"
#include "sema/glsl/access.h"
#include "sema/glsl/blocks.h"
#include "sema/glsl/conversions.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/types.h"
#include "sema/initializers.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"

namespace argot::sema::glsl {
namespace {

Expr* refuse(const Site& site, SourceLoc loc, Type type, std::string_view why) {
    return site.error(loc, diag::invalidConstructor, nameOf(type), why);
}

/// `declared`, with the sizes that it lacks taken from `given`.
Type completeSizes(TermTable& terms, Type declared, Type given) {
    if (!declared->is(TermKind::Array) || !given->is(TermKind::Array) || isUnsizedArray(given)) return declared;
    return terms.array(completeSizes(terms, declared->argument(0), given->argument(0)),
                       (isUnsizedArray(declared) ? given : declared)->argument(1));
}

/// Builds an array, struct, matrix or vector from exactly its parts. `makePart` takes a position and a type.
template <class MakePart>
Expr* buildAggregate(const Site& site, SourceLoc loc, Type type, size_t count, MakePart makePart) {
    TermTable& terms = site.terms();
    const bool isStruct = isUserStruct(type);
    if (!isStruct && !type->is(TermKind::Array) && !isVectorOrMatrix(type) && !isLongVector(type))
        return refuse(site, loc, type, "it has no parts to list");
    const Term* needed = isStruct               ? terms.integer(type->container().fields.size())
                         : isUnsizedArray(type) ? terms.integer(count)
                                                : type->argument(1);
    if (needed != terms.integer(count) || count == 0)
        return site.error(loc, diag::componentCount, nameOf(type), needed, count);
    Type element = isStruct                     ? nullptr
                   : type->is(TermKind::Matrix) ? terms.vector(type->argument(0), type->argument(2))
                                                : type->argument(0);
    ExprList parts;
    for (size_t i = 0; i < count; ++i) {
        parts.push(makePart(i, isStruct ? visibleType(site.context, type->container().fields[i]->type) : element));
        if (!isStruct && !parts.back()->isError()) element = parts.back()->type;
    }
    if (anyError(parts)) return site.poison(loc);
    if (isLongVector(type)) return makeInstruction(site, loc, Op::CompositeConstruct, type, parts);
    return site.make(ExprKind::Construct, loc, type->is(TermKind::Array) ? terms.array(element, needed) : type, parts);
}

Expr* elementAt(const Site& site, Expr* whole, uint64_t index) {
    return accessBuiltinElement(site, whole->loc, whole, site.literal(whole->loc, site.terms().intType, index));
}

/// The first components of a vector or matrix.
Expr* truncate(const Site& site, Expr* value, uint64_t count) {
    const Type element = value->type->argument(0);
    if (value->type->is(TermKind::Matrix) && count <= value->type->argument(2)->value)
        value = elementAt(site, value, 0);
    if (value->type->is(TermKind::Matrix)) return value;
    Expr* first =
        site.make(ExprKind::Swizzle, value->loc, count == 1 ? element : site.terms().vector(element, count), {value});
    first->index = static_cast<uint32_t>(count);
    first->value = 0x3210 & ((1U << 4 * count) - 1);
    return first;
}

/// A scalar fills the diagonal, and a matrix the upper left of the identity.
Expr* constructMatrixFromOne(const Site& site, SourceLoc loc, Type type, Expr* value) {
    value = withKind(site, value, kindOf(type));
    if (!constantOf(site.context, *value))
        return makeIntrinsicCall(site, loc, "__matrixFrom"_n, {type, value->type}, type, {value});
    const bool isScalar = value->type->is(TermKind::Scalar);
    const auto number = [&](int whole) {
        return withKind(site, site.literal(loc, site.terms().intType, static_cast<uint64_t>(whole)), kindOf(type));
    };
    ExprList parts;
    for (uint64_t column = 0; column < type->argument(1)->value; ++column)
        for (uint64_t row = 0; row < type->argument(2)->value; ++row) {
            const bool isGiven =
                !isScalar && column < value->type->argument(1)->value && row < value->type->argument(2)->value;
            parts.push(isGiven         ? elementAt(site, elementAt(site, value, column), row)
                       : row != column ? number(0)
                       : isScalar      ? value
                                       : number(1));
        }
    return site.make(ExprKind::Construct, loc, type, parts);
}

std::optional<uint64_t> countComponents(Context& context, Type type) {
    if (!isLongVector(type)) return isBasic(type) ? componentCount(context, type) : std::nullopt;
    return type->argument(1)->is(TermKind::Integer) ? std::optional(type->argument(1)->value) : std::nullopt;
}

Expr* constructFromComponents(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    const uint64_t needed = countComponents(site.context, type).value_or(0);
    uint64_t given = 0;
    ExprList parts;
    for (Expr* argument : arguments) {
        const std::optional<uint64_t> count = countComponents(site.context, argument->type);
        if (!count)
            return refuse(site, argument->loc, type, "'" + nameOf(argument->type) + "' has no components to give");
        if (given >= needed) return site.error(argument->loc, diag::tooManyInitializers, nameOf(type));
        if (type->is(TermKind::Matrix) && argument->type->is(TermKind::Matrix))
            return refuse(site, argument->loc, type, "a matrix must be the only argument");
        parts.push(withKind(
            site,
            given + *count > needed && isBasic(argument->type) ? truncate(site, argument, needed - given) : argument,
            kindOf(type)));
        given += *count;
    }
    if (given < needed) return site.error(loc, diag::componentCount, nameOf(type), needed, given);
    if (type->is(TermKind::Scalar) && isLongVector(parts[0]->type))
        return accessRawElement(site, loc, parts[0], site.literal(loc, site.terms().intType, 0));
    if (parts.size() == 1 && parts[0]->type == type)
        return parts[0]->category == Category::Value ? parts[0] : site.make(ExprKind::Convert, loc, type, parts);
    return site.make(ExprKind::Construct, loc, type, parts);
}

/// The count of the components is known only when the pipeline is made.
Expr* constructSpecializedVector(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    ExprList parts;
    for (Expr* argument : arguments) {
        if (!isBasic(argument->type) && !isLongVector(argument->type))
            return refuse(site, argument->loc, type, "it takes scalars and vectors");
        parts.push(withKind(site, argument, kindOf(type)));
    }
    return makeInstruction(site, loc, Op::CompositeConstruct, type, parts);
}

Expr* constructCooperative(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    Expr* value = arguments[0];
    const Type from = value->type;
    if (arguments.size() == 1 && from->is(TermKind::Scalar))
        return makeIntrinsicCall(site, loc, "__splat"_n, {type, type->argument(0)}, type,
                                 {withKind(site, value, kindOf(type))});
    const size_t compared = std::min<size_t>(type->arguments.size(), 4);
    const bool hasSameShape =
        from->decl == type->decl &&
        std::equal(type->arguments.begin() + 1, type->arguments.begin() + static_cast<ptrdiff_t>(compared),
                   from->arguments.begin() + 1);
    if (arguments.size() > 1 && isLongVector(type) && !type->argument(1)->is(TermKind::Integer))
        return constructSpecializedVector(site, loc, type, arguments);
    if (arguments.size() != 1 || !hasSameShape)
        return isLongVector(type)
                   ? constructFromComponents(site, loc, type, arguments)
                   : refuse(site, loc, type, "it takes one scalar, or one matrix of the same scope and size");
    if (compared < type->arguments.size() && from->arguments.back() != type->arguments.back() &&
        !shaderOf(site).requireExtension(loc, "a conversion to another use", {"GL_NV_cooperative_matrix2"_n}))
        return site.poison(loc);
    return makeIntrinsicCall(site, loc, "__convert"_n, {type, from}, type, {value});
}

Expr* convertReference(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    const Type pair = site.terms().vector(site.terms().uintType, 2);
    const Type other = isPointer(type) ? arguments[0]->type : type;
    if (arguments.size() != 1 || !(isPointer(other) || other->isScalar(ScalarKind::UInt64) || other == pair))
        return refuse(site, loc, type,
                      "a reference converts only to and from 'uint64_t', 'uvec2' and other references");
    if (other == pair)
        shaderOf(site).requireExtension(loc, "a reference as 'uvec2'", {"GL_EXT_buffer_reference_uvec2"_n});
    return site.make(ExprKind::Convert, loc, type, arguments);
}

} // namespace

Expr* construct(const Site& site, SourceLoc loc, Type type, Exprs arguments) {
    if (type->isError() || anyError(arguments)) return site.poison(loc);
    if (arguments.empty()) return refuse(site, loc, type, "it needs arguments");
    const Type first = arguments[0]->type;
    if (isPointer(type) || (isPointer(first) && isBasic(type))) return convertReference(site, loc, type, arguments);
    if (isBasic(type)) {
        if (arguments.size() == 1 && type->is(TermKind::Matrix) &&
            (first->is(TermKind::Scalar) || first->is(TermKind::Matrix)))
            return constructMatrixFromOne(site, loc, type, arguments[0]);
        if (arguments.size() == 1 && type->is(TermKind::Vector) && first->is(TermKind::Scalar))
            return makeConversion(site, withKind(site, arguments[0], kindOf(type)), type);
        return constructFromComponents(site, loc, type, arguments);
    }
    if (isCooperative(type)) return constructCooperative(site, loc, type, arguments);
    if (isOpaque(type)) return sema::construct(site, loc, type, arguments);
    if (containsType(type, isOpaque)) return refuse(site, loc, type, "it holds a sampler or image");
    return buildAggregate(site, loc, type, arguments.size(), [&](size_t index, Type part) {
        return convertImplicitly(site, arguments[index], completeSizes(site.terms(), part, arguments[index]->type));
    });
}

Expr* initialize(const Site& site, ast::Expr& syntax, Type type) {
    if (syntax.kind != ast::ExprKind::List) {
        Expr* value = requireReadable(site, checkValue(site, syntax));
        return convertImplicitly(site, value, completeSizes(site.terms(), type, value->type));
    }
    Shader& shader = shaderOf(site);
    if (type->isError()) return site.poison(syntax.loc);
    if (syntax.operands.empty()) {
        shader.requireExtension(syntax.loc, "{}", {"GL_EXT_null_initializer"_n});
        const bool hasZero =
            !containsType(type, [](Type part) { return isUnsizedArray(part) || isOpaque(part) || isQuery(part); });
        return hasZero ? makeDefault(site, syntax.loc, type, DefaultKind::Zero)
                       : refuse(site, syntax.loc, type, "it has no zero");
    }
    shader.requireVersion(syntax.loc, "an initializer list", 420, 0, {"GL_ARB_shading_language_420pack"_n});
    return buildAggregate(site, syntax.loc, type, syntax.operands.size(),
                          [&](size_t index, Type part) { return initialize(site, *syntax.operands[index], part); });
}

} // namespace argot::sema::glsl
