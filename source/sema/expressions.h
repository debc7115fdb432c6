// Checks expressions and types.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The result may also be a type, a namespace, an overload set or an initializer list.
Expr* check(const Site& site, ast::Expr& syntax);
/// A value, or something that becomes one once its type is known: an initializer list or an overloaded function.
Expr* checkOperand(const Site& site, ast::Expr& syntax);
Expr* asValue(const Site& site, Expr* expression);
inline Expr* checkValue(const Site& site, ast::Expr& syntax) {
    return asValue(site, check(site, syntax));
}

Type asType(const Site& site, Expr* expression);
inline Type checkType(const Site& site, ast::Expr& syntax) {
    return asType(site, check(site, syntax));
}
/// A type or a compile-time value.
const Term* checkTerm(const Site& site, ast::Expr& syntax);

/// Answers the parser. It reports nothing about a plain name.
Meaning classifyExpression(const Site& site, ast::Expr& syntax);

} // namespace argot::sema
