#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Under `-g2`, records that a local or a parameter of the user's has this value, or lives in this variable.
void describeLocal(Frame& frame, const ast::VarDecl& local, Inst* value);

} // namespace argot::lower
