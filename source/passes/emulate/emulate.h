// The passes that fit cooperative code to a target. Each is described at the top of its own file.
#pragma once

#include "ir/instantiator.h"
#include "ir/module.h"
#include "passes/emulate/target.h"

namespace argot::passes::emulate {

void freezeSpecializations(ir::Module& module, const Target& target);
void warnOfDivergence(ir::Module& module);
void checkDeviceRules(ir::Module& module, const Target& target);
void emulateCooperativeTypes(ir::Module& module, const Target& target, ir::Instantiator& instantiator);
void checkSharedMemory(ir::Module& module, const Target& target);

} // namespace argot::passes::emulate
