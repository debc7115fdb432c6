// GLSL's operators: `*` multiplies matrices, `==` compares whole values, and `%` takes the sign of the divisor.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

Expr* checkUnary(const Site& site, SourceLoc loc, Operator op, Expr* operand, bool isPostfix);
Expr* checkBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right);
/// `op` is what a compound assignment applies, or `None`.
Expr* checkAssignment(const Site& site, SourceLoc loc, Operator op, Expr* place, Expr* value);
Expr* checkConditional(const Site& site, SourceLoc loc, Expr* condition, Expr* first, Expr* second);

} // namespace argot::sema::glsl
