// Slang that also sees GLSL, through `import glsl`, `#version` or `-allow-glsl`.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

inline bool isMixed(const Module& module) {
    return !module.isPrelude && module.libraries >> static_cast<unsigned>(Library::Glsl) & 1;
}

/// Gives `shared`, `const` and `layout(...) in;` their meaning in GLSL.
void adaptMixedModule(Context& context, Module& module);

/// `*` with a matrix, and `==` and `!=` on vectors and matrices. Null for any other operation.
Expr* checkMixedBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right);

} // namespace argot::sema::glsl
