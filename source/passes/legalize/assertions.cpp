// A `static_assert` on a `constexpr` parameter is decided only once its function has been inlined.
//
//   before:  StaticAssert true, "message"
//   after:   nothing, or an error
#include "passes/passes.h"

namespace argot::passes {

void checkAssertions(ir::Module& module) {
    ir::rewrite(module, ir::Assertions, [&](Rewriter&, Inst& inst) -> Inst* {
        if (inst.op != Op::StaticAssert) return &inst;
        const Inst* holds = inst.operand(0);
        const Inst* message = inst.operand(1);
        if (holds->op != Op::Constant)
            module.workspace.diagnostics.report(inst.loc, diag::needsConstant, "the condition of a static assertion");
        else if (!holds->value)
            module.workspace.diagnostics.report(inst.loc, diag::failedAssertion,
                                                message->op == Op::String ? *message->operand(0)->text : Name());
        return nullptr;
    });
}

} // namespace argot::passes
