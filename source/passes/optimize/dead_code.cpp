// Removes values that nothing with an effect depends on, and stores to local variables that nothing reads.
//
//   before:  %x = FMul %a, %b
//            Store %unread, %x
//   after:   nothing
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// An instruction's `mark` is 1 once it is known to be live.
class Sweeper {
public:
    Sweeper(ir::Module& module, ir::Function& function) : module_(module), function_(function) {}

    void run() {
        const std::vector<ir::Construct*> constructs = ir::collectJumps(module_, function_);
        for (ir::Construct* construct : constructs)
            forEachJoin(*construct, [](ir::Join& join) {
                for (ir::Phi* phi : join.values) phi->mark = 0;
            });
        ir::forEachInst(*function_.body, [&](Inst& inst) { classify(inst); });
        while (!work_.empty()) {
            Inst* live = work_.back();
            work_.pop_back();
            keepWhatItNeeds(*live);
        }
        for (ir::Construct* construct : constructs)
            forEachJoin(*construct,
                        [](ir::Join& join) { ir::removePhis(join, [](const ir::Phi& phi) { return phi.mark == 0; }); });
        sweep(*function_.body);
    }

private:
    template <class Visit>
    static void forEachJoin(ir::Construct& construct, Visit visit) {
        visit(construct.results);
        if (construct.op != Op::Loop) return;
        visit(construct.block(0).parameters);
        visit(construct.block(1).parameters);
    }

    void keep(Inst* inst) {
        if (!inst->has(ir::Global) && inst->op != Op::Block && std::exchange(inst->mark, 1) != 1) work_.push_back(inst);
    }

    /// The stores to a local variable are chained through `link`, and live only if the variable is.
    void classify(Inst& inst) {
        ir::resolveOperands(inst);
        inst.mark = 0;
        inst.link = nullptr;
        Inst* root = inst.op == Op::Store ? ir::rootOf(inst.operand(0)) : nullptr;
        if (root && root->op == Op::Variable && !root->has(ir::Global))
            inst.link = std::exchange(root->link, &inst);
        else if (ir::effectOf(inst) == ir::Effect::Writes)
            keep(&inst);
    }

    void keepWhatItNeeds(Inst& inst) {
        if (inst.op == Op::Phi) {
            const auto& phi = static_cast<ir::Phi&>(inst);
            for (const Inst* jump : phi.join->jumps) keep(ir::passedValues(*jump)[phi.index]);
        } else if (inst.op == Op::Variable) {
            for (Inst* store = inst.link; store; store = store->link) keep(store);
        } else if (!ir::isJump(inst.op) && inst.op != Op::Loop) {
            for (Inst* operand : inst.operands()) keep(operand);
        }
    }

    static bool doesNothing(const Inst& inst) {
        const Insts blocks = ir::blocksOf(inst);
        return ir::isConstruct(inst.op) && inst.op != Op::Loop &&
               std::all_of(blocks.begin(), blocks.end(), [&](const Inst* inner) {
                   const Inst& first = *static_cast<const ir::Block*>(inner)->first;
                   return first.op == Op::Exit && first.operand(0) == &inst && first.operandCount == 1;
               });
    }

    static void sweep(ir::Block& block) {
        for (Inst** slot = &block.first; *slot;) {
            Inst& inst = **slot;
            prefetchAfter(&inst);
            for (Inst* inner : ir::blocksOf(inst)) sweep(*static_cast<ir::Block*>(inner));
            if (inst.mark == 0 || doesNothing(inst))
                *slot = inst.next;
            else
                slot = &inst.next;
        }
    }

    ir::Module& module_;
    ir::Function& function_;
    std::vector<Inst*> work_;
};

} // namespace

void removeDeadCode(ir::Module& module, uint32_t features) {
    for (ir::Function* function : module.functions)
        if (features == ir::AllFeatures || (function->features & features)) Sweeper(module, *function).run();
}

} // namespace argot::passes
