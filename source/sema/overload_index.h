// Picks, from a very long chain of overloads, the few that a call needs to try.
#pragma once

#include "sema/context.h"

namespace argot::sema {

using Declarations = SmallVector<ast::Decl*>;

/// The chain that starts at `latest`, in its order. Where it is long and the site calls it, some functions that cannot
/// take the arguments, or that another would beat, are left out. A null site leaves out nothing.
Declarations overloadsToTry(const Site* site, ast::Decl* latest);

} // namespace argot::sema
