// Which attributes exist, what they apply to, and what they take.
#pragma once

#include "sema/context.h"

namespace argot::sema {

void validateAttributes(Context& context, ast::Decl& decl);
void validateAttributes(const Site& site, const Stmt& statement);

/// The struct marked `[__AttributeUsage]` that defines an attribute, or null.
ast::ContainerDecl* findUserAttribute(const Site& site, Name name);

} // namespace argot::sema
