// GLSL's implicit conversions, which only ever widen the scalars of a type.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// The scalar kind that two operands convert to, if there is one.
std::optional<ScalarKind> commonKind(Shader& shader, ScalarKind a, ScalarKind b);

/// Converts implicitly, or reports that it cannot.
Expr* convertImplicitly(const Site& site, Expr* value, Type type);

/// Fills a vector, matrix or cooperative type with a scalar of its kind.
Expr* splat(const Site& site, Expr* value, Type type);

/// Converts the scalars of a basic or cooperative value.
Expr* withKind(const Site& site, Expr* value, ScalarKind kind);

} // namespace argot::sema::glsl
