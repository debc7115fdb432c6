#include "lower/lower.h"

#include "lower/entry_points.h"
#include "lower/globals.h"

namespace argot::lower {

void lowerProgram(sema::Context& context, const binding::Program& program, ir::Module& module) {
    Lowering lowering{context, program, module};
    if (program.entryPoints.empty()) lowering.fail({}, diag::noEntryPoints);
    for (const binding::EntryPoint& entryPoint : program.entryPoints) lowerEntryPoint(lowering, entryPoint);
    for (size_t i = 0; i < lowering.pending.size(); ++i) std::exchange(lowering.pending[i], nullptr)();
    initializeGlobals(lowering);
}

} // namespace argot::lower
