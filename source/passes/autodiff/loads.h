#pragma once

#include "passes/passes.h"

namespace argot::passes::autodiff {

/// Within a run of straight-line code, replaces a load of a local variable by what was last stored or loaded. The tape
/// then keeps that value once.
void forwardLoads(ir::Module& module, ir::Function& function);

} // namespace argot::passes::autodiff
