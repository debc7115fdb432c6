#include "passes/autodiff/loads.h"

namespace argot::passes::autodiff {

void forwardLoads(ir::Module& module, ir::Function& function) {
    struct Contents {
        Inst* value = nullptr;
        uint32_t run = 0;
        bool escapes = false;
    };
    Map<const Inst*, Contents> variables;
    uint32_t run = 1;
    ir::rewrite(module, function, [&](Rewriter&, Inst& inst) {
        if (ir::isConstruct(inst.op) || ir::isTerminator(inst.op)) ++run;
        for (Inst* operand : inst.operands()) {
            const Inst* root = ir::rootOf(operand);
            if (root->op != Op::Variable || root->has(ir::Global) || inst.op == Op::AccessChain) continue;
            Contents& contents = variables[root];
            const bool isWhole = operand == root && operand == inst.operand(0);
            if (inst.op == Op::Load && isWhole && contents.run == run && !contents.escapes) return contents.value;
            if (inst.op == Op::Load && !isWhole) continue;
            const bool isAccess = inst.op == Op::Load || inst.op == Op::Store;
            contents.escapes |= !isAccess && inst.op != Op::FunctionCall;
            contents.run = isAccess && isWhole ? run : 0;
            contents.value = inst.op == Op::Store ? inst.operand(1) : &inst;
        }
        return &inst;
    });
}

} // namespace argot::passes::autodiff
