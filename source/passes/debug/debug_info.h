#pragma once

#include "ir/module.h"

namespace argot::passes {

void addDebugInfo(ir::Module& module);

} // namespace argot::passes
