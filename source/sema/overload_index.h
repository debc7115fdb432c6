// Finds, among very many overloads, those that take exactly the types of some arguments.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The functions of the site's module, in the chain that starts at `latest`, that no other in the chain can beat for
/// the site's `callArguments`. Empty if all must be tried.
View<ast::Decl*> exactOverloads(const Site& site, ast::Decl* latest);

} // namespace argot::sema
