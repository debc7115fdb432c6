// The rules for differentiable declarations and bodies. They are checked once a module is, since an attribute anywhere
// in it can make a function differentiable.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Called for each declaration, before its body is checked.
void noteDifferentiation(Context& context, ast::Decl& decl);
void noteDerivativeUse(Context& context, ast::FuncDecl& function);
void noteNoDiff(Context& context, ast::FuncDecl& function, SourceLoc loc);
/// Checks what has been noted.
void validateDifferentiation(Context& context);

} // namespace argot::sema
