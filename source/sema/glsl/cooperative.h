// The types that take arguments, and the cooperative operations whose form depends on values or on functions.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

/// `coopmat<...>` and the like.
Type checkGenericType(const Site& site, ast::Expr& syntax);

/// Null unless the name is that of such an operation.
Expr* checkCooperativeCall(const Site& site, ast::Expr& call);

} // namespace argot::sema::glsl
