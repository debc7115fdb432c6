#include "sema/glsl/access.h"

#include "sema/access.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/glsl/blocks.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/interface.h"
#include "sema/glsl/operators.h"
#include "sema/glsl/types.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"

namespace argot::sema::glsl {
namespace {

ast::Decl* declarationOf(const Expr& place) {
    switch (place.kind) {
    case ExprKind::Local: return place.decl;
    case ExprKind::Global: return place.term->decl;
    case ExprKind::Field: return place.operands[0]->type->container().fields[place.index];
    default: return nullptr;
    }
}

/// An array without a size is as long as its constant indices need, unless it can have its length at run time.
void noteIndex(const Site& site, const Expr& array, const Expr& index) {
    Shader& shader = shaderOf(site);
    const bool isInner = array.kind == ExprKind::Index;
    auto& sizes = isInner ? shader.innerSizes : shader.indexedSizes;
    const auto entry = sizes.find(declarationOf(isInner ? *array.operands[0] : array));
    if (entry == sizes.end()) return;
    const Term* position = constantOf(site.context, index);
    if (position && position->is(TermKind::Integer) && position->value >= INT32_MAX)
        site.context.report(index.loc, diag::indexOutOfRange, static_cast<int64_t>(position->value),
                            nameOf(array.type));
    else if (position && position->is(TermKind::Integer))
        entry->second = std::max(entry->second, position->value + 1);
    else if (array.kind == ExprKind::Global && isArrayed(shader, *array.term->decl))
        return;
    else if (array.kind != ExprKind::Global || !isResource(withoutArrays(array.type)))
        site.context.report(index.loc, diag::unsizedArrayUse, "be indexed by a variable");
    else if (shader.requireExtension(index.loc, "a variable index into descriptors without a size",
                                     {"GL_EXT_nonuniform_qualifier"_n}))
        entry->second = UINT64_MAX;
}

Expr* accessCooperativeLength(const Site& site, SourceLoc loc, Type matrix, Type type) {
    if (shaderOf(site).wantsConstant || !site.body)
        return site.make(ExprKind::Constant, loc, type, {},
                         site.terms().intern({.kind = TermKind::Query, .query = Query::CountOf}, {matrix}));
    const Op op = matrix->arguments.size() == 5 ? Op::CooperativeMatrixLengthKHR : Op::CooperativeMatrixLengthNV;
    return makeConversion(
        site,
        makeInstruction(site, loc, op, site.terms().uintType, {makeOperand(site, AsmOperandKind::Type, 0, {}, matrix)}),
        type);
}

} // namespace

Expr* accessMember(const Site& site, SourceLoc loc, Expr* base, Name name) {
    if (base->isError()) return base;
    if (base->type->is(TermKind::Scalar) &&
        !shaderOf(site).requireVersion(loc, "a swizzle of a scalar", 420, 0, {"GL_ARB_shading_language_420pack"_n}))
        return site.poison(loc);
    const Type written = base->type;
    if (written->is(TermKind::Scalar) || written->is(TermKind::Vector)) {
        const bool isSwizzle = name.text().find_first_not_of("xyzwrgbastpq") == std::string_view::npos;
        return isSwizzle ? sema::accessMember(site, loc, base, name)
                         : site.error(loc, diag::noSuchMember, name, nameOf(written));
    }
    if (isPointer(written))
        base = dereference(site, loc, base);
    else if (isBuffer(written))
        base = accessField(site, loc, base, 0);
    // The prelude has a few plain structs, which some built-in functions fill.
    if (written->refersTo(ast::DeclKind::Struct) && !isUserStruct(base->type) && !written->container().fields.empty())
        return sema::accessMember(site, loc, base, name);
    const ast::Decl* found =
        isUserStruct(base->type) ? findDeclared(site.context, base->type->container(), name) : nullptr;
    if (!found) return site.error(loc, diag::noSuchMember, name, nameOf(written));
    Expr* field = site.make(ExprKind::Field, loc, visibleType(site.context, found->type), {base});
    field->index = found->as<ast::VarDecl>()->index;
    field->category = found->attribute("readonly"_n) ? std::min(base->category, Category::ReadOnly) : base->category;
    if (isUnsizedArray(field->type)) shaderOf(site).unsizedUses.push_back(field);
    return field;
}

Expr* accessElement(const Site& site, SourceLoc loc, Expr* base, Expr* index) {
    if (base->isError() || index->isError()) return site.poison(loc);
    if (!index->type->is(TermKind::Scalar) || !isInteger(index->type->scalar))
        return site.error(index->loc, diag::typeMismatch, "int", nameOf(index->type));
    // SPIR-V takes an index as signed.
    if (bitWidth(index->type->scalar) < 32)
        index =
            makeConversion(site, index, isSigned(index->type->scalar) ? site.terms().intType : site.terms().uintType);
    if (isPointer(base->type)) return checkBinary(site, loc, Operator::Add, base, index);
    if (findQualified(*index, "nonuniformEXT"_n))
        index = makeIntrinsicCall(site, loc, "NonUniformResourceIndex"_n, {index->type}, index->type, {index});
    if (base->kind == ExprKind::Global && base->term->decl->attribute("layout_descriptor_heap"_n) &&
        base->type->is(TermKind::Array))
        return makeIntrinsicCall(site, loc, "__heapElement"_n, {base->type->argument(0), base->type, index->type},
                                 base->type->argument(0), {base, index});
    if (isCooperative(base->type)) {
        const Term* position = isLongVector(base->type) && base->type->argument(1)->is(TermKind::Integer)
                                   ? constantOf(site.context, *index)
                                   : nullptr;
        if (position && position->is(TermKind::Integer) && position->value >= base->type->argument(1)->value)
            return site.error(index->loc, diag::indexOutOfRange, position, nameOf(base->type));
        return accessRawElement(site, loc, base, index);
    }
    Expr* element = accessBuiltinElement(site, loc, base, index);
    if (element && isUnsizedArray(base->type) && !element->isError()) noteIndex(site, *base, *index);
    return element ? element : site.error(loc, diag::notIndexable, nameOf(base->type));
}

Expr* accessLength(const Site& site, SourceLoc loc, Expr* base, Type type) {
    const Type whole = base->type;
    if (base->isError()) return base;
    if (isUnsizedArray(whole)) {
        if (base->kind != ExprKind::Field || shaderOf(site).indexedSizes.contains(declarationOf(*base)))
            return site.error(loc, diag::unsizedArrayUse, "give its length");
        const Type counted = site.terms().scalar(integerKind(bitWidth(type->scalar), false));
        return makeConversion(site,
                              makeInstruction(site, loc, Op::ArrayLength, counted,
                                              {makeAddress(site, base->operands[0]), makeWord(site, base->index)}),
                              type);
    }
    if (isCooperative(whole) && !isLongVector(whole)) return accessCooperativeLength(site, loc, whole, type);
    if (whole->is(TermKind::Scalar) || !(isBasic(whole) || isLongVector(whole) || whole->is(TermKind::Array)))
        return site.error(loc, diag::noSuchMember, "length", nameOf(whole));
    return site.make(ExprKind::Constant, loc, type, {}, whole->argument(1));
}

const ast::Decl* findQualified(const Expr& place, Name qualifier) {
    for (const Expr* part = &place;; part = part->operands[0]) {
        if (const ast::Decl* decl = declarationOf(*part); decl && decl->attribute(qualifier)) return decl;
        if (part->kind != ExprKind::Field && part->kind != ExprKind::Index && part->kind != ExprKind::Swizzle)
            return nullptr;
    }
}

Expr* requireReadable(const Site& site, Expr* value) {
    if (value->category == Category::Value) return value;
    if (isUnsizedArray(value->type)) return site.error(value->loc, diag::unsizedArrayUse, "be used whole");
    return isBasic(value->type) && findQualified(*value, "writeonly"_n) ? site.error(value->loc, diag::readOfWriteOnly)
                                                                        : value;
}

} // namespace argot::sema::glsl
