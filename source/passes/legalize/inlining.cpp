// SPIR-V functions cannot take or return resources, or pointers into buffers, so such functions are inlined, as are
// those marked [ForceInline]. Recursion is an error, and functions that nothing calls any more are dropped.
//
//   before:  %r = FunctionCall @first, @buffer
//   after:   %p = AccessChain @buffer, 0, 0
//            %r = Load %p
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// The functions that entry points reach, callees first. The walk keeps its own stack, as call chains may be long.
std::vector<ir::Function*> orderCalleesFirst(ir::Module& module) {
    std::vector<ir::Function*> order;
    Map<const ir::Function*, bool> isFinished;
    std::vector<std::pair<ir::Function*, size_t>> stack;
    for (const ir::EntryPoint& entryPoint : module.entryPoints) {
        isFinished[entryPoint.function] = false;
        for (stack.emplace_back(entryPoint.function, 0); !stack.empty();) {
            auto& [function, next] = stack.back();
            if (next == function->callees.size()) {
                isFinished[order.emplace_back(function)] = true;
                stack.pop_back();
                continue;
            }
            ir::prefetchFollowing(function->callees, next, 0);
            ir::Function* callee = function->callees[next++];
            const auto [state, isNew] = isFinished.try_emplace(callee, false);
            if (isNew)
                stack.emplace_back(callee, 0);
            else if (!state->second)
                module.workspace.diagnostics.report(callee->loc, diag::recursion, callee->name);
        }
    }
    return order;
}

/// No variable can hold a resource, so all code that uses a static one moves into the entry points.
void inlineUsersOfStaticResources(ir::Module& module, ir::Function& function) {
    for (const ir::Function* callee : function.callees)
        if (callee->features & ir::StaticResources) function.features |= ir::StaticResources | ir::InlineCalls;
    if (function.features & ir::StaticResources)
        function.mustInline |= std::ranges::none_of(
            module.entryPoints, [&](const ir::EntryPoint& entryPoint) { return entryPoint.function == &function; });
}

/// There it becomes a local variable, which promotion removes.
void makeStaticResourcesLocal(ir::Module& module, ir::Function& entryPoint) {
    Map<Inst*, Inst*> locals;
    ir::Builder builder(module, entryPoint);
    builder.block = module.createBlock();
    ir::forEachInst(*entryPoint.body, [&](const Inst& inst) {
        for (Inst*& operand : inst.operands()) {
            if (operand->op != Op::Variable || !operand->has(ir::Global) ||
                ir::storageOf(operand->type) != spv::StorageClass::Function)
                continue;
            Inst*& local = locals[operand];
            operand = local ? local : local = builder.variable(ir::pointeeOf(operand->type));
        }
    });
    if (locals.empty()) return;
    builder.block->last->next = std::exchange(entryPoint.body->first, builder.block->first);
}

} // namespace

void inlineCalls(ir::Module& module) {
    const std::vector<ir::Function*> order = orderCalleesFirst(module);
    if (module.workspace.diagnostics.hasErrors()) return;
    const auto visit = [](Rewriter& rewriter, Inst& inst) {
        const ir::Function* callee = ir::calleeToInline(inst);
        return callee ? ir::inlineCall(rewriter, *callee, inst.operands().subspan(1), ir::Nesting::Inline) : &inst;
    };
    module.functions.clear();
    for (size_t i = 0; i < order.size(); ++i) {
        ir::prefetchFollowing(order, i, 0);
        ir::Function* function = order[i];
        inlineUsersOfStaticResources(module, *function);
        // Inlining into one that is itself inlined would copy a chain of calls once for each link.
        if (function->mustInline) continue;
        if (function->features & ir::InlineCalls) ir::rewrite(module, *function, visit);
        if (function->features & ir::StaticResources) makeStaticResourcesLocal(module, *function);
        module.functions.push_back(function);
    }
}

} // namespace argot::passes
