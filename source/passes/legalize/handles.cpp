// After inlining and promotion, each use of a resource or of a logical pointer must name its variable directly.
// One that still depends on a run-time choice is an error.
//
//   legal:    %p = AccessChain @buffers, %i, 0, %j
//   illegal:  %b = If %c { Exit @first } { Exit @second }
#include "passes/passes.h"

namespace argot::passes {
namespace {

bool isLegal(const Inst& inst) {
    for (Inst* operand : inst.operands())
        if (const Inst* value = ir::resolve(operand);
            value->type && value->type->has(ir::HasHandle) && (value->op == Op::Undef || value->op == Op::Phi))
            return false;
    switch (inst.op) {
    case Op::Variable: return !ir::pointeeOf(inst.type)->has(ir::HasHandle);
    case Op::PointerCast:
    case Op::BufferView:
    case Op::ComputedArray:
    case Op::PtrAccessChain:
    case Op::Index:
    case Op::CompositeConstruct:
    case Op::CompositeExtract:
    case Op::CompositeInsert:
    case Op::Load:
    case Op::Select: return inst.op != Op::PointerCast && !inst.type->has(ir::HasHandle);
    default: return true;
    }
}

} // namespace

void checkHandles(ir::Module& module) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
    for (const ir::Function* function : module.functions)
        ir::forEachInst(*function->body, [&](const Inst& inst) {
            if ((function->features & ir::Handles) && !diagnostics.hasErrors() && !isLegal(inst))
                diagnostics.report(inst.loc, diag::unresolvedResource);
        });
}

} // namespace argot::passes
