// Checks user code whole, whether anything uses it or not.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Checks a module and those that it imports.
void checkModule(Context& context, Module& module);
/// Checks a declaration with its members and bodies.
void checkDeclaration(Context& context, ast::Decl& decl);

/// The declaration that has the body of a prototype or of an `extern` function; otherwise the function itself.
ast::FuncDecl& definitionOf(Context& context, ast::FuncDecl& function);

} // namespace argot::sema
