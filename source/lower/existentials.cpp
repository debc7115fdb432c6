#include "lower/existentials.h"

#include "ir/arithmetic.h"
#include "lower/conversions.h"
#include "lower/dynamic/dispatch.h"
#include "lower/dynamic/unions.h"
#include "lower/expressions.h"
#include "lower/places.h"
#include "lower/statements.h"
#include "lower/types.h"
#include "sema/existentials.h"
#include "sema/substitution.h"

namespace argot::lower {
namespace {

bool hasType(Frame& frame, Type type, Type wanted) {
    return sema::evaluate(frame.context(), sema::Query::Is, {type, wanted}) == frame.context().terms.integer(1);
}

Variants variantsWithType(Frame& frame, Type dynamic, Type wanted) {
    Lowering& lowering = frame.lowering;
    if (sema::isExistential(dynamic) && !sema::isExistential(wanted)) {
        const std::optional<uint32_t> id = idOf(lowering, dynamic, wanted);
        return id ? Variants{{wanted, *id}} : Variants();
    }
    Variants variants = variantsOf(lowering, sema::rootOf(dynamic));
    std::erase_if(variants, [&](const Variant& variant) {
        return !hasType(frame, variantType(lowering, dynamic, variant.type), wanted);
    });
    return variants;
}

} // namespace

Place lowerErase(Frame& frame, const Place& value, Type type) {
    if (value.type == type) return value;
    if (isErased(value)) return lowerErase(frame, *value.base, type);
    if (sema::isDynamic(value.type)) return Place::of(type, eraseValue(frame, load(frame, value), value.type, type));
    return {Place::Converted, type, nullptr, frame.keep(snapshot(frame, value))};
}

Place lowerErase(Frame& frame, const Expr& erasure) {
    const Place value = lowerPlace(frame, *erasure.operands[0]);
    if (sema::isOpened(erasure.type)) noteOpened(frame, erasure.type, value);
    return lowerErase(frame, value, frame.concrete(erasure.type));
}

void bindInterfaceLocal(Frame& frame, const ast::VarDecl& local, const Place& value) {
    // Only a variable that is declared with an interface type is watched for assignments.
    const bool keepsType =
        !local.isMutated || (sema::isExistential(local.type) && !sema::isReassigned(frame.context(), local));
    if (!isErased(value) || !keepsType) return bindLocal(frame, local, value.type, load(frame, value));
    bindLocal(frame, local, value.base->type, load(frame, *value.base));
    frame.locals[local.index] = {Place::Converted, value.type, nullptr, frame.keep(frame.locals[local.index])};
}

Inst* lowerTypeTest(Frame& frame, const Expr& test) {
    Lowering& lowering = frame.lowering;
    ir::Builder& builder = frame.builder;
    Place subject = lowerPlace(frame, *test.operands[0]);
    if (isErased(subject)) subject = *subject.base;
    const Type wanted = frame.concrete(test.term);
    const auto absent = [&] { return defaultValue(frame, wanted, sema::DefaultKind::Zero); };
    const bool isCertain = hasType(frame, subject.type, wanted);
    Inst* holds = frame.module().boolConstant(isCertain);
    Inst* whole = nullptr;
    Variants matches;
    if (!isCertain && sema::isDynamic(subject.type)) {
        whole = load(frame, subject);
        matches = variantsWithType(frame, subject.type, wanted);
    }
    for (const Variant& variant : matches) {
        Inst* isVariant =
            ir::binary(builder, Operator::Equal, builder.extract(whole, 0), frame.module().uintConstant(variant.id));
        holds = &variant == matches.data() ? isVariant : ir::binary(builder, Operator::LogicalOr, holds, isVariant);
    }
    if (test.kind == ExprKind::Is) return holds;
    const auto present = [&] {
        if (isCertain) return load(frame, lowerErase(frame, subject, wanted));
        return switchOnTag(frame, builder.extract(whole, 0), matches, lowerType(lowering, wanted),
                           [&](const Variant& variant) {
                               return eraseValue(frame, readUnion(frame, subject.type, variant.type, whole),
                                                 variantType(lowering, subject.type, variant.type), wanted);
                           });
    };
    return constructValue(frame, frame.concrete(test.type),
                          {builder.choose(holds, lowerType(lowering, wanted), present, absent), holds});
}

} // namespace argot::lower
