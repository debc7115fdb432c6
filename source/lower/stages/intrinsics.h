#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Calls a function of prelude/stages that is marked `[__stage_intrinsic]`.
Place callStageIntrinsic(Frame& frame, const Term* function, Places arguments);

} // namespace argot::lower
