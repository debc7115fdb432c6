#include "passes/emulate/emulate.h"

#include "passes/emulate/diagnostics.h"

namespace argot::passes::emulate {

void warnOfDivergence(ir::Module& /*module*/) {}
void checkDeviceRules(ir::Module& /*module*/, const Target& /*target*/) {}
void checkSharedMemory(ir::Module& /*module*/, const Target& /*target*/) {}

void emulateCooperativeTypes(ir::Module& module, const Target& target, ir::Instantiator& /*instantiator*/) {
    if (!target.has(Target::All)) module.workspace.diagnostics.report({}, diag::notSupportedYet, "emulation");
}

} // namespace argot::passes::emulate
