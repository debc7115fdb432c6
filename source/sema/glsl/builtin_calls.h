// Calls of built-in functions. They are those of `prelude/glsl`, and the core functions that mean the same in GLSL.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

bool isSharedWithSlang(Name name);

/// Null if none takes the arguments, or with `mustBeExact`, if none takes them without a conversion.
Expr* callBuiltIn(const Site& site, SourceLoc loc, Name name, View<Candidate> candidates, Exprs arguments,
                  bool mustBeExact);

} // namespace argot::sema::glsl
