// Checks that what a function uses is available wherever the function claims to be: on the targets and in the stages
// of its `[require]`, of the requirement that it implements, or of the entry point that it is.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Checks the names in `[require]` or `__requireCapability`, and has the declaration checked with the program.
void validateRequire(Context& context, ast::Decl& decl, const ast::Attribute& attribute);
/// Has the members of a type checked, with the program, against the `[require]`s of an interface.
void noteConformance(Context& context, ast::ContainerDecl& container, ast::ContainerDecl& interface);

/// Checks the declarations that have been noted. Every body must have been checked.
void checkDeclaredCapabilities(Context& context);
/// Checks all that an entry point reaches, also for functions that never return their result.
void checkEntryPoint(Context& context, ast::FuncDecl& function, Stage stage);

} // namespace argot::sema
