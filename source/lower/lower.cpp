#include "lower/lower.h"

#include "lower/dynamic/families.h"
#include "lower/dynamic/varyings.h"
#include "lower/entry_points.h"
#include "lower/globals.h"
#include "lower/glsl/dialect.h"
#include "lower/required_modes.h"

namespace argot::lower {

void lowerProgram(sema::Context& context, const binding::Program& program, ir::Module& module) {
    Lowering lowering{context, program, module};
    if (program.entryPoints.empty()) lowering.fail({}, diag::noEntryPoints);
    for (const binding::EntryPoint& entryPoint : program.entryPoints) rejectInterfaceVaryings(context, entryPoint);
    if (context.diagnostics.hasErrors()) throw CompilationAborted{};
    for (const binding::EntryPoint& entryPoint : program.entryPoints) {
        if (entryPoint.function->decl->module->dialect == Dialect::Glsl)
            glsl::lowerEntryPoint(lowering, entryPoint);
        else
            lowerEntryPoint(lowering, entryPoint);
    }
    for (size_t i = 0; i < lowering.pending.size(); ++i) std::exchange(lowering.pending[i], nullptr)();
    if (settleFamilies(lowering)) {
        initializeGlobals(lowering);
        return addRequiredModes(lowering);
    }
    module.functions.clear();
    module.entryPoints.clear();
    lowerProgram(context, program, module);
}

} // namespace argot::lower
