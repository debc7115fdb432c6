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
    explicit Sweeper(ir::Module& module) : module_(module) {}

    void run(const ir::Function& function) {
        markLive(*function.body, false);
        sweep(*function.body);
    }

private:
    template <class Visit>
    static void forEachJoin(Inst& construct, Visit visit) {
        if (ir::isConstruct(construct.op)) visit(static_cast<ir::Construct&>(construct).results);
        if (construct.op != Op::Loop) return;
        visit(construct.block(0).parameters);
        visit(construct.block(1).parameters);
    }

    void keep(Inst* inst) {
        if (!inst->has(ir::Global) && inst->op != Op::Block && std::exchange(inst->mark, 1) != 1) work_.push(inst);
    }

    /// The stores to a local variable are chained through `link`, and live only if the variable is.
    void classify(Inst& inst) {
        ir::resolveOperands(inst);
        inst.mark = 0;
        inst.link = nullptr;
        Inst* root = inst.op == Op::Store ? ir::rootOf(inst.operand(0)) : nullptr;
        if (root && root->op == Op::Variable && !root->has(ir::Global) && root->mark == 0)
            inst.link = std::exchange(root->link, &inst);
        else if (ir::effectOf(inst) == ir::Effect::Writes)
            keep(&inst);
    }

    /// Follows each effect back at once, while its operands are in the cache. In a loop, some are still to come.
    void markLive(const ir::Block& block, bool isInLoop) {
        for (Inst* inst = block.first; inst; inst = inst->next) {
            prefetchAfter(inst);
            classify(*inst);
            ir::collectJump(module_, *inst);
            forEachJoin(*inst, [](ir::Join& join) {
                for (ir::Phi* phi : join.values) phi->mark = 0;
            });
            for (const Inst* inner : ir::blocksOf(*inst))
                markLive(*static_cast<const ir::Block*>(inner), isInLoop || inst->op == Op::Loop);
            while (!isInLoop && !work_.empty()) keepWhatItNeeds(*work_.pop());
        }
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
            forEachJoin(inst,
                        [](ir::Join& join) { ir::removePhis(join, [](const ir::Phi& phi) { return phi.mark == 0; }); });
            for (Inst* inner : ir::blocksOf(inst)) sweep(*static_cast<ir::Block*>(inner));
            if (inst.mark == 0 || doesNothing(inst))
                *slot = inst.next;
            else
                slot = &inst.next;
        }
    }

    ir::Module& module_;
    InstList work_;
};

} // namespace

void removeDeadCode(ir::Module& module, ir::Function& function) {
    Sweeper(module).run(function);
}

} // namespace argot::passes
