// The passes that finish entry points, for both dialects.
#pragma once

#include "passes/passes.h"

namespace argot::passes {

void completeEntryPoints(ir::Module& module);
void rewriteStageVariables(ir::Module& module);
void orderSharedVariables(ir::Module& module);

/// The functions that an entry point runs, and the global variables that they name.
struct Reach {
    Set<ir::Function*> functions;
    Set<Inst*> variables;
};
Reach reachOf(const ir::EntryPoint& entryPoint);

void checkStageMemory(ir::Module& module, const ir::EntryPoint& entryPoint, const Reach& reach);

inline std::string_view nameOf(spv::ExecutionModel model) {
    return spv::findEntry(spv::OperandKind::ExecutionModel, static_cast<uint32_t>(model))->name();
}
std::optional<spv::BuiltIn> builtInOf(const ir::Module& module, const Inst& variable);

} // namespace argot::passes
