// The constant expressions that GLSL has beyond Slang's: calls of built-in functions, products of matrices, and
// comparisons of whole values. Each function gives null unless all its operands are known.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

Expr* foldCall(const Site& site, const Expr& call);
Expr* foldProduct(const Site& site, SourceLoc loc, const Expr& left, const Expr& right, Type type);
Expr* foldEquality(const Site& site, SourceLoc loc, const Expr& left, const Expr& right);

/// Whether it reads no variable and calls no function of the shader's own. Its value need not be known.
bool isConstantExpression(const Expr& expression);

} // namespace argot::sema::glsl
