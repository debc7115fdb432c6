// When NVIDIA's driver inlines two calls of a function, it gives their local arrays one place. If one call indexes its
// array at run time, the other's stays in memory too, although it would fit in registers. So each call brings its own.
//
//   before:  @f() { %a = Variable [4]float ... }; FunctionCall @f; FunctionCall @f
//   after:   @f(%a) { ... }; %b = Variable; FunctionCall @f, %b; %c = Variable; FunctionCall @f, %c
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// Keeps the growth of a module linear.
constexpr size_t parameterLimit = 32;

struct Uses {
    uint32_t count = 0;
    /// Something other than a call prescribes its signature.
    bool isCallback = false;
};

bool hasLocalArrays(const ir::Function* function) {
    return (function->features & ir::LocalArrays) != 0;
}

void noteUses(const Inst& inst, Map<ir::Function*, Uses>& uses) {
    for (Inst* operand : inst.operands()) {
        if (operand->op != Op::Function || !hasLocalArrays(static_cast<ir::Function*>(operand))) continue;
        Uses& found = uses[static_cast<ir::Function*>(operand)];
        ++found.count;
        found.isCallback |= inst.op != Op::FunctionCall;
    }
}

Inst* turnIntoParameter(Rewriter& rewriter, Inst& inst) {
    ir::Join& parameters = rewriter.function->body->parameters;
    if (!ir::isLocalArray(inst) || parameters.values.size() >= parameterLimit) return &inst;
    ir::Phi* parameter = rewriter.module.addPhi(parameters, inst.type);
    parameter->op = Op::FunctionParameter;
    for (const Inst* annotation : InstList(rewriter.module.annotationsOf(inst)))
        rewriter.module.annotate(*parameter, annotation->op, annotation->operands());
    return parameter;
}

Inst* addArguments(Rewriter& rewriter, Inst& inst) {
    if (inst.op != Op::FunctionCall) return &inst;
    const List<ir::Phi*>& parameters = static_cast<ir::Function*>(inst.operand(0))->body->parameters.values;
    if (parameters.size() < inst.operandCount) return &inst;
    InstList operands(inst.operands());
    while (operands.size() <= parameters.size())
        operands.push(rewriter.variable(ir::pointeeOf(parameters[operands.size() - 1]->type)));
    rewriter.module.setOperands(inst, operands);
    return &inst;
}

} // namespace

void passLocalArrays(ir::Module& module) {
    std::vector<ir::Function*> callers;
    Map<ir::Function*, Uses> uses;
    for (ir::Function* function : module.functions)
        if (std::ranges::any_of(function->callees, hasLocalArrays))
            ir::forEachInst(*callers.emplace_back(function)->body, [&](const Inst& inst) { noteUses(inst, uses); });
    for (const ir::EntryPoint& entryPoint : module.entryPoints) uses.erase(entryPoint.function);
    for (const auto& [function, use] : uses)
        if (use.count > 1 && !use.isCallback && !function->forbidsInlining)
            ir::rewrite(module, *function,
                        [](Rewriter& rewriter, Inst& inst) { return turnIntoParameter(rewriter, inst); });
    for (ir::Function* caller : callers)
        ir::rewrite(module, *caller, [](Rewriter& rewriter, Inst& inst) { return addArguments(rewriter, inst); });
}

} // namespace argot::passes
