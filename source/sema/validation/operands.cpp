#include "sema/validation/operands.h"

#include "sema/conformance.h"
#include "sema/constants.h"
#include "sema/expressions.h"
#include "sema/flow/traversal.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/validation.h"

namespace argot::sema {
namespace {

bool mayLose(ScalarKind from, ScalarKind to) {
    // A number as a condition is an idiom.
    if (from == ScalarKind::Bool || to == ScalarKind::Bool) return false;
    if (isFloat(from) != isFloat(to)) return isFloat(from) || to == ScalarKind::Half;
    return bitWidth(to) < bitWidth(from);
}

/// Whether the bits fit, as a signed or as an unsigned number.
bool fitsInteger(uint64_t value, uint32_t width) {
    return wrapScalar(integerKind(width, true), value) == value ||
           wrapScalar(integerKind(width, false), value) == value;
}

/// The value of a literal, or of arithmetic on literals and global constants; otherwise null.
const Term* plainConstantOf(Context& context, const Expr& value) {
    bool isPlain = true;
    walk(value, [&](const Expr& part) { return isPlain &= part.kind != ExprKind::Local; });
    return isPlain ? constantOf(context, value) : nullptr;
}

/// Whether a constant keeps its value, as far as it is meant to: a float may be rounded.
bool fits(const Term* constant, ScalarKind from, ScalarKind to) {
    if (constant->is(TermKind::Aggregate))
        return std::all_of(constant->arguments.begin(), constant->arguments.end(),
                           [&](const Term* part) { return fits(part, from, to); });
    if (constant->is(TermKind::Integer)) return isFloat(to) || fitsInteger(constant->value, bitWidth(to));
    return constant->is(TermKind::Float) &&
           (isFloat(to) || convertScalar(to, from, convertScalar(from, to, constant->value)) == constant->value);
}

} // namespace

void checkImplicitConversion(const Site& site, const Expr& value, Type type) {
    if (!isValidated(*site.scope) || type->kind > TermKind::Matrix || value.type->kind > TermKind::Matrix) return;
    const Type from = elementOf(site.context, value.type);
    const Type to = elementOf(site.context, type);
    if (!from->is(TermKind::Scalar) || !to->is(TermKind::Scalar) || !mayLose(from->scalar, to->scalar)) return;
    const Term* constant = plainConstantOf(site.context, value);
    if (constant && fits(constant, from->scalar, to->scalar)) return;
    if (constant && constant->is(TermKind::Integer))
        site.context.report(value.loc, diag::integerConstantOverflow, constant, type);
    else
        site.context.report(value.loc, diag::unrecommendedImplicitConversion, value.type, type);
}

Expr* requireNonLocal(const Site& site, Expr* place) {
    const Expr& root = rootOf(*place);
    // What a resource holds is not in the variable that holds the resource.
    const bool isOwn = root.kind == ExprKind::Local && !isResource(root.type) &&
                       !root.decl->has(ast::Out | ast::Ref | ast::ConstRef | ast::GroupShared | ast::Synthesized);
    return isOwn && isValidated(*site.scope) ? site.error(place->loc, diag::addressOfLocal) : place;
}

Type requireDataLayout(const Site& site, Expr* layout) {
    Context& context = site.context;
    const Type type = layout->isValue() ? layout->type : asType(site, layout);
    if (conforms(context, type, context.terms.reference(preludeDecl(context, "IBufferDataLayout"_n), {}))) return type;
    return site.error(layout->loc, diag::invalidDataLayout)->type;
}

void checkSetterParameter(const Site& site, const ast::VarDecl& parameter, Type wanted) {
    if (parameter.name.empty() || !parameter.typeSyntax || !isValidated(*site.scope)) return;
    const Type type = checkType(site, *parameter.typeSyntax);
    if (type != wanted && !type->isError() && !wanted->isError())
        site.context.report(parameter.loc, diag::setterType, wanted);
}

} // namespace argot::sema
