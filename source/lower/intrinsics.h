#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Implements a function that the prelude declares without a body. `prelude/core/intrinsics.slang` describes each.
Place callIntrinsic(Frame& frame, const Term* function, Places arguments);

} // namespace argot::lower
