#include "passes/autodiff/forward_sweep.h"

#include "ir/arithmetic.h"

namespace argot::passes::autodiff {
namespace {

class ForwardSweep {
public:
    ForwardSweep(Differentiator& differentiator, ir::Function& function, const Outline& outline, Tape& tape)
        : differentiator_(differentiator), module_(differentiator.module), outline_(outline), tape_(tape),
          builder_(module_, function) {}

    void run() {
        ir::Function& function = *builder_.function;
        function.type = function.type->op == Op::TypeVoid ? module_.tupleType({tape_.type()})
                                                          : module_.tupleType({function.type, tape_.type()});
        rebuild(*function.body, [&] { tape_.declareVariables(builder_); });
    }

private:
    void save(const Inst& subject, Record record, Inst* value) {
        tape_.save(builder_, subject, record, value,
                   [&](const ir::Construct& loop) { return builder_.load(counters_[&loop]); });
    }

    void saveAll(const ir::Join& join) {
        for (ir::Phi* phi : join.values) save(*phi, Record::Value, phi);
    }

    void rebuild(ir::Block& block, FunctionRef<void()> begin) {
        const ScopedValue position(builder_.block, &block);
        block.first = block.last = nullptr;
        begin();
        saveAll(block.parameters);
        uint32_t entered = 0;
        for (const Segment* segment : outline_.segmentsOf(block)) {
            save(block, Record::Progress, module_.uintConstant(++entered));
            for (Inst* inst : segment->instructions) add(*inst);
        }
    }

    void add(Inst& inst) {
        builder_.loc = inst.loc;
        ir::resolveOperands(inst);
        if (inst.op == Op::Return || inst.op == Op::ReturnValue) {
            InstList parts(inst.operands());
            parts.push(tape_.gather(builder_));
            return ir::returnValue(builder_, builder_.construct(builder_.function->type, parts));
        }
        if (ir::isConstruct(inst.op)) return addConstruct(static_cast<ir::Construct&>(inst));
        ir::Function* callee = differentiableCallee(inst);
        Inst* value = callee && !callee->derivatives->backward ? addCall(inst, *callee) : builder_.append(&inst);
        save(inst, Record::Value, value);
    }

    Inst* addCall(Inst& call, ir::Function& callee) {
        Inst* outcome = builder_.call(*differentiator_.sweepsOf(callee, call.loc).forward, call.operands().subspan(1));
        save(call, Record::CalleeTape, builder_.extract(outcome, outcome->type->operandCount - 1));
        ir::replace(call, builder_.extract(outcome, 0));
        return call.link;
    }

    void addConstruct(ir::Construct& construct) {
        Inst* zero = module_.uintConstant(0);
        const bool counts = construct.op == Op::Loop && tape_.isRecalled(construct, Record::Count);
        // The counter starts one before the first iteration.
        if (counts) counters_[&construct] = builder_.spill(module_.uintConstant(~0U));
        for (const Inst* inner : construct.op == Op::Cases ? ir::blocksOf(construct) : Insts())
            save(*inner, Record::Progress, zero);
        builder_.append(&construct);
        for (Inst* inner : ir::blocksOf(construct))
            rebuild(*static_cast<ir::Block*>(inner), [&] {
                if (counts && inner == construct.operand(0)) beginIteration(construct);
            });
        saveAll(construct.results);
    }

    void beginIteration(const ir::Construct& loop) {
        Inst* one = module_.uintConstant(1);
        Inst* iteration = ir::binary(builder_, Operator::Add, builder_.load(counters_[&loop]), one);
        builder_.store(counters_[&loop], iteration);
        save(loop, Record::Count, ir::binary(builder_, Operator::Add, iteration, one));
        save(loop.block(1), Record::Progress, module_.uintConstant(0));
    }

    Differentiator& differentiator_;
    ir::Module& module_;
    const Outline& outline_;
    Tape& tape_;
    ir::Builder builder_;
    Map<const ir::Construct*, Inst*> counters_;
};

} // namespace

void makeForwardSweep(Differentiator& differentiator, ir::Function& function, const Outline& outline, Tape& tape) {
    ForwardSweep(differentiator, function, outline, tape).run();
}

} // namespace argot::passes::autodiff
