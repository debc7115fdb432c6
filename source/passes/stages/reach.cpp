#include "passes/stages/passes.h"

namespace argot::passes {

Reach reachOf(const ir::EntryPoint& entryPoint) {
    Reach reach{{entryPoint.function}};
    for (Inst* global : entryPoint.interface)
        if (global->op == Op::Variable) reach.variables.insert(global);
    for (size_t i = 0; i < reach.functions.size(); ++i)
        ir::forEachInst(*reach.functions.values()[i]->body, [&](Inst& inst) {
            ir::resolveOperands(inst);
            for (Inst* operand : inst.operands()) {
                if (operand->op == Op::Function) reach.functions.insert(static_cast<ir::Function*>(operand));
                if (operand->op == Op::Variable && operand->has(ir::Global)) reach.variables.insert(operand);
            }
        });
    return reach;
}

std::optional<spv::BuiltIn> builtInOf(const ir::Module& module, const Inst& variable) {
    const Inst* decoration = module.findDecoration(variable, spv::Decoration::BuiltIn);
    return decoration ? std::optional(static_cast<spv::BuiltIn>(decoration->operand(1)->value)) : std::nullopt;
}

} // namespace argot::passes
