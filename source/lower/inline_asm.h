#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Gives the value of `result`, or null.
Inst* lowerInlineAsm(Frame& frame, const Expr& block);

} // namespace argot::lower
