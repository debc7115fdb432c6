#pragma once

#include "passes/passes.h"

namespace argot::passes::autodiff {

/// Sets the `maxIterations` of each loop that has none, if it counts between ends that are constants or that depend
/// only on the counters of such loops around it.
void inferLoopBounds(ir::Module& module, ir::Function& function);

} // namespace argot::passes::autodiff
