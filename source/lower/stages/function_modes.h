#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Passes the execution modes that a function's attributes ask for on to the entry points that call it.
void requireModesOf(Frame& frame, const ast::Decl& function);

} // namespace argot::lower
