// Every pass. Each is described at the top of its own file, and `pipeline.cpp` gives their order.
#pragma once

#include "ir/rewriter.h"
#include "support/codegen_diagnostics.h"

namespace argot::passes {

using ir::Inst;
using ir::InstList;
using ir::Insts;
using ir::Rewriter;

using FunctionPass = void (*)(ir::Module&, ir::Function&);

inline void runOnAll(ir::Module& module, FunctionPass pass) {
    ir::forEachFunction(module, ir::AllFeatures, [&](ir::Function& function) { pass(module, function); });
}

// autodiff/
void differentiate(ir::Module& module);

// legalize/
void inlineCalls(ir::Module& module);
void splitResourceStructs(ir::Module& module);
void resolveResourceChoices(ir::Module& module);
void checkAssertions(ir::Module& module);
void declareBufferViews(ir::Module& module);
void indexThroughMemory(ir::Module& module);
void expandRelayouts(ir::Module& module);
void legalizeImages(ir::Module& module);
void inlineRayObjectCalls(ir::Module& module);
void mergeRayObjects(ir::Module& module);
void checkHandles(ir::Module& module);
void checkOperands(ir::Module& module, ir::Function& function);
void checkCooperativeRules(ir::Module& module);
void addMemoryOperands(ir::Module& module);
void addressDescriptorHeaps(ir::Module& module);
void flattenExits(ir::Module& module);
void padEmptyStructs(ir::Module& module);

// optimize/
void promoteVariables(ir::Module& module, ir::Function& function);
void promoteHandles(ir::Module& module, ir::Function& function);
void simplify(ir::Module& module, ir::Function& function);
void removeTrivialPhis(ir::Module& module, ir::Function& function);
void removeDeadCode(ir::Module& module, ir::Function& function);
/// All of the above.
void optimize(ir::Module& module, ir::Function& function);
void passLocalArrays(ir::Module& module);
void findClampedLoads(ir::Module& module);
void splitInteriorTiles(ir::Module& module);
void keepHeavyLoopsRolled(ir::Module& module);

} // namespace argot::passes
