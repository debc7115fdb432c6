#include "sema/updates.h"

namespace argot::sema {

Expr* placeholder(const Site& site, const Expr& model, uint32_t index) {
    Expr* value = site.make(ExprKind::Placeholder, model.loc, model.type);
    value->index = index;
    return value;
}

Expr* makeAssignment(const Site& site, SourceLoc loc, Operator op, Expr* place, Expr* value, CheckBinary& binary,
                     Coerce& convert) {
    if (op == Operator::None)
        return site.make(ExprKind::Assign, loc, place->type, {place, convert(site, value, place->type)});
    // A literal stays in the formula, where it may still take the type of the other side.
    const bool isLiteral = value->kind == ExprKind::Literal;
    Expr* right = isLiteral ? value : placeholder(site, *value, 1);
    Expr* next = convert(site, binary(site, loc, op, placeholder(site, *place, 0), right), place->type);
    return isLiteral ? site.make(ExprKind::Update, loc, place->type, {place, next})
                     : site.make(ExprKind::Update, loc, place->type, {place, next, value});
}

} // namespace argot::sema
