// Replaces each request for a derivative by a call of a function that computes it. `forward.cpp` and `reverse.cpp` make
// those functions, one for each that is differentiated, so the code grows linearly.
//
//   before:  %r = ForwardCall @f, %x, %dx
//   after:   %r = FunctionCall @f.forward, %x, %dx
#include "passes/autodiff/differentiator.h"

#include "passes/autodiff/loads.h"
#include "passes/autodiff/rules.h"
#include "support/autodiff_diagnostics.h"

namespace argot::passes {
namespace autodiff {
namespace {

/// The tape of a function holds those of its callees, and SPIR-V nests structs no deeper than 255.
constexpr uint32_t depthLimit = 200;

InstList parametersOf(const ir::Function& function) {
    InstList parameters;
    for (ir::Phi* parameter : function.body->parameters.values) parameters.push(parameter);
    return parameters;
}

} // namespace

ir::Function& Differentiator::prepare(ir::Function& primal, SourceLoc loc, const char* mode) {
    const bool isRecursive = !inProgress_.insert(&primal).second;
    if (isRecursive) module.workspace.diagnostics.report(loc, diag::recursiveDerivative, primal.name);
    if (!primal.derivatives->usesBody)
        module.workspace.diagnostics.report(loc, diag::notDifferentiable, primal.name, mode);
    if (module.workspace.diagnostics.hasErrors()) throw CompilationAborted{};

    const Name name = module.workspace.names.label(toText(primal.name) + "." + mode);
    ir::Function& copy = *module.createFunction(name, primal.type, ir::parameterTypesOf(primal));
    copy.loc = primal.loc;
    copy.mustInline = primal.mustInline;
    copy.forbidsInlining = primal.forbidsInlining;
    copy.features |= ir::Differentiation;
    ir::Builder builder(module, copy);
    ir::returnValue(builder, ir::inlineCall(builder, primal, parametersOf(copy)));
    ir::rewrite(module, copy, [&](Rewriter& rewriter, Inst& inst) {
        Inst* simpler = inst.op == Op::ForwardCall ? expandCall(rewriter, inst) : decompose(rewriter, inst);
        return simpler ? simpler : &inst;
    });
    forwardLoads(module, copy);
    return copy;
}

ir::Function& Differentiator::forwardOf(ir::Function& primal, SourceLoc loc) {
    if (primal.derivatives->forward) return *primal.derivatives->forward;
    if (ir::Function* known = forwards_[&primal]) return *known;
    const DepthGuard guard(module.workspace, depth_, depthLimit, loc, "the depth of differentiated calls");
    ir::Function& derivative = prepare(primal, loc, "forward");
    makeForwardDerivative(*this, derivative);
    ir::makeDifferentiable(module, derivative);
    inProgress_.erase(&primal);
    return *(forwards_[&primal] = &derivative);
}

Sweeps Differentiator::sweepsOf(ir::Function& primal, SourceLoc loc) {
    if (const Sweeps known = sweeps_[&primal]; known.forward) return known;
    const DepthGuard guard(module.workspace, depth_, depthLimit, loc, "the depth of differentiated calls");
    const Sweeps sweeps = makeSweeps(*this, prepare(primal, loc, "backward"));
    inProgress_.erase(&primal);
    return sweeps_[&primal] = sweeps;
}

ir::Function& Differentiator::backwardOf(ir::Function& primal, SourceLoc loc) {
    if (ir::Function* known = backwards_[&primal]) return *known;
    const Sweeps sweeps = sweepsOf(primal, loc);
    ir::Function& derivative = ir::declareBackward(module, primal);
    ir::Builder builder(module, derivative);
    const InstList all = parametersOf(derivative);
    const Insts parameters = Insts(all).first(primal.body->parameters.values.size());
    Inst* outcome = builder.call(*sweeps.forward, parameters);
    InstList arguments(Insts(all).subspan(parameters.size()));
    arguments.push(builder.extract(outcome, outcome->type->operandCount - 1));
    for (const uint32_t index : sweeps.needed) arguments.push(parameters[index]);
    ir::returnValue(builder, builder.call(*sweeps.backward, arguments));
    return *(backwards_[&primal] = &derivative);
}

ir::Function& Differentiator::derivativeFor(const Inst& call) {
    auto& primal = *static_cast<ir::Function*>(call.operand(0));
    return call.op == Op::ForwardCall ? forwardOf(primal, call.loc) : backwardOf(primal, call.loc);
}

Inst* Differentiator::expandCall(ir::Builder& builder, const Inst& call) {
    return builder.call(derivativeFor(call), call.operands().subspan(1));
}

} // namespace autodiff

namespace {

/// Visits the functions that entry points reach, each after `visit` has had the chance to change whom it calls.
void forEachReached(ir::Module& module, FunctionRef<void(ir::Function&)> visit) {
    Set<ir::Function*> reached;
    for (const ir::EntryPoint& entryPoint : module.entryPoints) reached.insert(entryPoint.function);
    for (size_t i = 0; i < reached.size(); ++i) {
        ir::prefetchFollowing(reached.values(), i);
        ir::Function& function = *reached.values()[i];
        visit(function);
        for (ir::Function* callee : function.callees) reached.insert(callee);
    }
    module.functions = reached.values();
}

void recountCallees(ir::Module& module, ir::Function& function) {
    function.callees = {};
    ir::forEachInst(*function.body, [&](const Inst& inst) {
        for (Inst* operand : inst.operands())
            if (operand->op == Op::Function) function.callees.push(module.arena, static_cast<ir::Function*>(operand));
    });
}

} // namespace

void differentiate(ir::Module& module) {
    autodiff::Differentiator differentiator(module);
    forEachReached(module, [&](ir::Function& function) {
        if (!(function.features & ir::Differentiation)) return;
        // The function itself may be differentiated while its requests are expanded.
        std::vector<const Inst*> requests;
        std::vector<ir::Function*> primals;
        ir::forEachInst(*function.body, [&](Inst& inst) {
            if (inst.op != Op::ForwardCall && inst.op != Op::BackwardCall) return;
            requests.push_back(&inst);
            primals.push_back(static_cast<ir::Function*>(inst.operand(0)));
        });
        for (size_t i = 0; i < requests.size(); ++i) {
            ir::prefetchFollowing(primals, i);
            function.callees.push(module.arena, &differentiator.derivativeFor(*requests[i]));
        }
    });
    forEachReached(module, [&](ir::Function& function) {
        if (!(function.features & ir::Differentiation)) return;
        ir::rewrite(module, function, [&](Rewriter& rewriter, Inst& inst) {
            if (inst.op == Op::ForwardCall || inst.op == Op::BackwardCall)
                return differentiator.expandCall(rewriter, inst);
            return inst.op == Op::Detach ? inst.operand(0) : &inst;
        });
        recountCallees(module, function);
    });
}

} // namespace argot::passes
