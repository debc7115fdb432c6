// Values of interface type, and tests of what type a value has.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Gives a value the interface type `type`.
Place lowerErase(Frame& frame, const Place& value, Type type);
/// `is` or `as`.
Inst* lowerTypeTest(Frame& frame, const Expr& test);

} // namespace argot::lower
