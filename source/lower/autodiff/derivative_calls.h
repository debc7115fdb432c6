#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Calls `fwd_diff(f)` or `bwd_diff(f)`: takes the pairs apart, and asks the IR for the derivative.
Place callDerivative(Frame& frame, const Term* derivative, Places arguments);

} // namespace argot::lower
