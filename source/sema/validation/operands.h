// Rules for operands that the checked tree no longer shows, and that are thus applied while it is built.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Warns of an implicit conversion that may change the value.
void checkImplicitConversion(const Site& site, const Expr& value, Type type);
/// The operand of `__getAddress`, which must outlive the function.
Expr* requireNonLocal(const Site& site, Expr* place);
/// The second operand of `sizeof` or `alignof`.
Type requireDataLayout(const Site& site, Expr* layout);
/// Checks a type that the parameter of a `set` accessor spells out.
void checkSetterParameter(const Site& site, const ast::VarDecl& parameter, Type wanted);

} // namespace argot::sema
