// How the members of a type relate to the requirements of its interfaces.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Reports that nothing satisfies a requirement: at the member that was meant to, with the reason, if there is one.
void reportUnsatisfied(Context& context, ast::ContainerDecl& container, Type interface, ast::Decl& requirement);
/// Checks `override`, and the directions of parameters, which a call alone does not compare.
void validateImplementations(Context& context, ast::ContainerDecl& container);

} // namespace argot::sema
