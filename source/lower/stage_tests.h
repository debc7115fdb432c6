#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The constant that says whether the code being lowered runs in one of the stages.
Inst* testStage(Frame& frame, StageSet stages);

} // namespace argot::lower
