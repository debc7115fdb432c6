// Every pass. Each is described at the top of its own file, and `pipeline.cpp` gives their order.
#pragma once

#include "ir/rewriter.h"
#include "support/codegen_diagnostics.h"

namespace argot::passes {

using ir::Inst;
using ir::InstList;
using ir::Insts;
using ir::Rewriter;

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
void checkOperands(ir::Module& module);
void checkCooperativeRules(ir::Module& module);
void addMemoryOperands(ir::Module& module);
void addressDescriptorHeaps(ir::Module& module);
void flattenExits(ir::Module& module);
void padEmptyStructs(ir::Module& module);

// optimize/. The features select the functions to work on.
void promoteVariables(ir::Module& module, uint32_t features);
void simplify(ir::Module& module, uint32_t features);
void removeTrivialPhis(ir::Module& module, uint32_t features);
void removeDeadCode(ir::Module& module, uint32_t features);
void passLocalArrays(ir::Module& module);
void findClampedLoads(ir::Module& module);
void splitInteriorTiles(ir::Module& module);
void keepHeavyLoopsRolled(ir::Module& module);

} // namespace argot::passes
