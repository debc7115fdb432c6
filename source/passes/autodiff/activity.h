// Which values have a derivative that matters: those that depend on a parameter, and on which an output depends.
#pragma once

#include "ir/derivatives.h"
#include "passes/passes.h"
#include "support/flow_graph.h"

namespace argot::passes::autodiff {

/// The variable or parameter that a pointer leads into, if it is local and has a tangent; otherwise null.
Inst* localRootOf(ir::Module& module, Inst* pointer);
/// The type of a value's tangent, or of the pointer to a variable's. Null if it has none.
Inst* derivativeTypeOf(ir::Module& module, Inst* type);
/// Null unless the instruction calls a function that has derivatives.
ir::Function* differentiableCallee(const Inst& inst);

class Activity {
public:
    Activity(ir::Module& module, const ir::Function& function);

    /// A pointer and a store are active if their variable is.
    bool isActive(Inst* inst) const;

private:
    void connect(Inst& inst);
    void connectCall(Inst& call);
    void pin(const Inst* node);

    ir::Module& module_;
    FlowGraph graph_;
};

/// Reports an active instruction that has no rule, and stops.
[[noreturn]] void reportLostDerivative(ir::Module& module, const Inst& inst);

} // namespace argot::passes::autodiff
