#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Gives `out vertices T name[N]` the type `OutputVertices<T, N>`, and likewise for `indices` and `primitives`.
void adjustMeshParameter(Context& context, ast::VarDecl& parameter);

} // namespace argot::sema
