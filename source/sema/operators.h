// Operators. On numeric, enum and pointer types they are rules; on other types they are overloaded functions.
#pragma once

#include "sema/context.h"

namespace argot::sema {

Expr* checkUnary(const Site& site, SourceLoc loc, Operator op, Expr* operand);
Expr* checkIncrement(const Site& site, SourceLoc loc, Operator op, Expr* place, bool isPostfix);
Expr* checkBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right);
/// `op` is what a compound assignment applies, or `None`.
Expr* checkAssignment(const Site& site, SourceLoc loc, Operator op, Expr* place, Expr* value);
Expr* checkConditional(const Site& site, SourceLoc loc, Expr* condition, Expr* first, Expr* second);

} // namespace argot::sema
