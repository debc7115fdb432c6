// Constructors and initializer lists. Unlike Slang's, they fill nothing in: every part needs a value.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

Expr* construct(const Site& site, SourceLoc loc, Type type, Exprs arguments);

/// The initial value of a variable. Its type is `type` with any missing array sizes filled in.
Expr* initialize(const Site& site, ast::Expr& syntax, Type type);

} // namespace argot::sema::glsl
