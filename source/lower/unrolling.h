// Recognises the loops that `[ForceUnroll]` can unroll: those whose counter only the step changes.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The values that the counter of a loop about to be lowered takes in its body, and the one after them. Empty unless
/// they are all constants.
InstList counterValues(Frame& frame, const sema::Stmt& loop);
/// Valid if there are `counterValues`.
const ast::VarDecl& counterOf(const sema::Stmt& loop);

} // namespace argot::lower
