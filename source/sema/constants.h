// The compile-time values of expressions.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Null if the value is not known at compile time. The term may depend on generic parameters and on specialization
/// constants.
const Term* constantOf(Context& context, const Expr& expression);
/// An integer, bool or enum constant; otherwise reports an error and gives the error term.
const Term* requireConstant(const Site& site, const Expr* expression);

/// The value of a constant global; null while it is abstract, and for a specialization constant.
const Term* findStaticValue(Context& context, ast::VarDecl& variable, Terms arguments);
/// A value with every specialization constant at its default.
const Term* defaultValueOf(Context& context, const Term* term);
bool isSpecializationConstant(const ast::Decl& variable);
/// What a reference to a required or `extern` variable stands for; any other reference itself.
const Term* resolveGlobal(Context& context, const Term* reference);

} // namespace argot::sema
