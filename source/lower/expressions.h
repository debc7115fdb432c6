#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Null if the type is void.
Inst* lowerValue(Frame& frame, const Expr& expression);
/// Evaluates what selects the place, without reading it.
Place lowerPlace(Frame& frame, const Expr& expression);
/// Evaluates an expression of another declaration, such as a default argument, with its own generic arguments.
Inst* lowerForeign(Frame& frame, const Expr& expression, Terms arguments, Places placeholders = {});

} // namespace argot::lower
