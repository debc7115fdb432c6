// After inlining and promotion, each use of a resource or of a logical pointer must name its variable directly.
// One that still depends on a run-time choice is an error, except where variable pointers allow it: among storage
// buffers, and in groupshared memory.
//
//   legal:    %p = AccessChain @textures, %i
//   illegal:  %t = Index %arrayValueOfTextures, %i
#include "passes/passes.h"

namespace argot::passes {
namespace {

bool allowVariablePointer(ir::Module& module, const Inst* type) {
    const spv::StorageClass storage = ir::isPointer(type) ? ir::storageOf(type) : spv::StorageClass::Function;
    if (storage != spv::StorageClass::StorageBuffer && storage != spv::StorageClass::Workgroup) return false;
    module.capabilities.insert(spv::Capability::VariablePointers);
    return true;
}

bool isLegal(ir::Module& module, const Inst& inst) {
    for (Inst* operand : inst.operands()) {
        const Inst* value = ir::resolve(operand);
        if (!value->type || !value->type->has(ir::HasHandle)) continue;
        if ((value->op == Op::Undef && !ir::isJump(inst.op) && inst.op != Op::Loop) ||
            (value->op == Op::Phi && !allowVariablePointer(module, value->type)))
            return false;
    }
    switch (inst.op) {
    case Op::Variable: return !ir::pointeeOf(inst.type)->has(ir::HasHandle);
    case Op::ConvertPtrToU:
    case Op::Bitcast: return !ir::resolve(inst.operand(0))->type->has(ir::HasHandle);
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
    ir::forEachFunction(module, ir::Handles, [&](const ir::Function& function) {
        ir::forEachInst(*function.body, [&](const Inst& inst) {
            if (!diagnostics.hasErrors() && !isLegal(module, inst))
                diagnostics.report(inst.loc, diag::unresolvedResource);
        });
    });
}

} // namespace argot::passes
