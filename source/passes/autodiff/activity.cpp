#include "passes/autodiff/activity.h"

#include "passes/autodiff/rules.h"
#include "support/autodiff_diagnostics.h"

namespace argot::passes::autodiff {
namespace {

bool isLocalPointer(const Inst* type) {
    return type && ir::isPointer(type) && ir::storageOf(type) == spv::StorageClass::Function;
}

/// Whether a path of members and elements stays within what has a tangent.
bool staysDifferentiable(ir::Module& module, Inst* type, Insts path) {
    for (const Inst* index : path) {
        if (!ir::partTangentType(module, type, index->value)) return false;
        type = ir::partOf(type, index->value);
    }
    return true;
}

} // namespace

Inst* derivativeTypeOf(ir::Module& module, Inst* type) {
    if (!isLocalPointer(type)) return ir::tangentType(module, type);
    Inst* pointee = ir::tangentType(module, ir::pointeeOf(type));
    return pointee ? module.pointerType(spv::StorageClass::Function, pointee) : nullptr;
}

Inst* localRootOf(ir::Module& module, Inst* pointer) {
    if (!isLocalPointer(pointer->type) || !derivativeTypeOf(module, pointer->type)) return nullptr;
    if (pointer->op == Op::Variable || pointer->op == Op::FunctionParameter) return pointer;
    if (pointer->op != Op::AccessChain) return nullptr;
    Inst* base = pointer->operand(0);
    return staysDifferentiable(module, ir::pointeeOf(base->type), pointer->operands().subspan(1))
               ? localRootOf(module, base)
               : nullptr;
}

ir::Function* differentiableCallee(const Inst& inst) {
    auto* callee = inst.op == Op::FunctionCall ? static_cast<ir::Function*>(inst.operand(0)) : nullptr;
    return callee && callee->derivatives ? callee : nullptr;
}

Activity::Activity(ir::Module& module, const ir::Function& function) : module_(module) {
    for (ir::Phi* parameter : function.body->parameters.values) {
        if (localRootOf(module, parameter)) pin(parameter);
        if (ir::tangentType(module, parameter->type)) graph_.addSource(parameter);
    }
    ir::forEachInst(*function.body, [&](Inst& inst) { connect(inst); });
    graph_.solve();
}

void Activity::pin(const Inst* node) {
    graph_.addSource(node);
    graph_.addSink(node);
}

/// A custom derivative may read or accumulate derivatives in memory, so a call is active whatever its arguments are.
void Activity::connectCall(Inst& call) {
    pin(&call);
    for (Inst* argument : call.operands().subspan(1)) {
        if (const Inst* root = localRootOf(module_, argument))
            pin(root);
        else if (!argument->has(ir::Global) && ir::tangentType(module_, argument->type))
            graph_.connect(argument, &call);
    }
}

void Activity::connect(Inst& inst) {
    const auto flow = [&](Inst* from, const Inst* to) {
        if (to && from && !from->has(ir::Global) && derivativeTypeOf(module_, from->type)) graph_.connect(from, to);
    };
    if (ir::isJump(inst.op) || inst.op == Op::Loop) {
        for (const ir::Phi* phi : ir::joinOf(inst).values) flow(ir::passedValues(inst)[phi->index], phi);
        return;
    }
    if (differentiableCallee(inst)) return connectCall(inst);
    switch (inst.op) {
    case Op::ReturnValue: return graph_.addSink(inst.operand(0));
    case Op::Store: return flow(inst.operand(1), localRootOf(module_, inst.operand(0)));
    case Op::Load: return flow(localRootOf(module_, inst.operand(0)), &inst);
    case Op::PointerCast:
        // What is stored through an address that is kept cannot be followed.
        flow(localRootOf(module_, inst.operand(0)), &inst);
        return graph_.addSink(&inst);
    case Op::FunctionCall:
    case Op::Detach: return;
    case Op::CompositeExtract:
    case Op::Index:
        if (!staysDifferentiable(module_, inst.operand(0)->type, inst.operands().subspan(1))) return;
        break;
    default: break;
    }
    if (!ir::tangentType(module_, inst.type) || isFlat(inst)) return;
    for (uint32_t i = 0; i < inst.operandCount; ++i)
        if (inst.op != Op::CompositeConstruct || inst.type->op != Op::TypeStruct ||
            ir::partTangentType(module_, inst.type, i))
            flow(inst.operand(i), &inst);
}

bool Activity::isActive(Inst* inst) const {
    if (inst->op == Op::Store || inst->op == Op::AccessChain)
        inst = localRootOf(module_, inst->op == Op::Store ? inst->operand(0) : inst);
    return inst && graph_.isReached(inst) && graph_.reachesSink(inst);
}

void reportLostDerivative(ir::Module& module, const Inst& inst) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
    if (inst.op == Op::BackwardCall)
        diagnostics.report(inst.loc, diag::differentiatedBackward);
    else if (inst.op == Op::PointerCast)
        diagnostics.report(inst.loc, diag::lostInOperation, "the address of a variable");
    else
        diagnostics.report(inst.loc, diag::lostInOperation,
                           "the operation '" + std::string(spv::nameOf(inst.op)) + "'");
    throw CompilationAborted{};
}

} // namespace argot::passes::autodiff
