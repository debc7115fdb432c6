#include "lower/autodiff/pointer_differentials.h"

#include "ir/rewriter.h"
#include "lower/types.h"
#include "sema/autodiff/differential_types.h"

namespace argot::lower {
namespace {

struct PointerDifferentials : Component {
    /// Of a variable, this is the variable that holds the differentials of its contents.
    Map<const Inst*, Inst*> known;
};

[[noreturn]] void failToFollow(Lowering& lowering, SourceLoc loc) {
    lowering.fail(loc, diag::notSupportedYet,
                  "a differentiable pointer that comes from neither a parameter nor a [ForwardDerivative]");
}

Inst* follow(Lowering& lowering, ir::Builder& builder, Inst* value);

/// Once the function is complete, each store to the variable gets a twin.
Inst* mirrorVariable(Lowering& lowering, ir::Function& function, Inst* variable) {
    Inst* mirror = lowering.module.create(Op::Variable, variable->type, variable->operands());
    mirror->next = std::exchange(function.body->first, mirror);
    lowering.pending.emplace_back([&lowering, &function, variable] {
        std::vector<Inst*> stores;
        ir::forEachInst(*function.body, [&](Inst& inst) {
            const auto isInVariable = [&](Inst* operand) { return ir::rootOf(operand) == variable; };
            if (inst.op == Op::Load || inst.op == Op::AccessChain ||
                std::none_of(inst.operands().begin(), inst.operands().end(), isInVariable))
                return;
            if (inst.op != Op::Store) failToFollow(lowering, inst.loc);
            stores.push_back(&inst);
        });
        for (Inst* store : stores) {
            ir::Builder builder(lowering.module, function);
            builder.block = lowering.module.createBlock();
            builder.loc = store->loc;
            Inst* place = follow(lowering, builder, store->operand(0));
            builder.store(place, follow(lowering, builder, store->operand(1)));
            builder.block->last->next = std::exchange(store->next, builder.block->first);
        }
    });
    return mirror;
}

/// A load is mirrored where it stands, as the variable may have changed since.
Inst* mirrorLoad(Lowering& lowering, ir::Builder& builder, Inst* load) {
    ir::Builder beside(lowering.module, *builder.function);
    beside.block = lowering.module.createBlock();
    beside.loc = builder.loc;
    Inst* mirror = beside.load(follow(lowering, beside, load->operand(0)));
    mirror->next = std::exchange(load->next, beside.block->first);
    if (builder.block->last == load) builder.block->last = mirror;
    return mirror;
}

Inst* follow(Lowering& lowering, ir::Builder& builder, Inst* value) {
    auto& known = lowering.state<PointerDifferentials>().known;
    if (Inst* differential = known[value]) return differential;
    if (value->op == Op::Undef) return value;
    if ((value->op == Op::Variable && !value->has(ir::Global)) || value->op == Op::Load) {
        Inst* mirror = value->op == Op::Load ? mirrorLoad(lowering, builder, value)
                                             : mirrorVariable(lowering, *builder.function, value);
        return known[value] = mirror;
    }
    const bool isPart = value->op == Op::CompositeExtract || value->op == Op::Index || value->op == Op::AccessChain;
    if (!isPart && value->op != Op::CompositeConstruct) failToFollow(lowering, builder.loc);
    InstList operands(value->operands());
    for (size_t i = 0; i < (isPart ? 1 : operands.size()); ++i) {
        const Inst* type = operands[i]->type;
        operands[i] = follow(lowering, builder, operands[i]);
        if (operands[i]->type != type) failToFollow(lowering, builder.loc);
    }
    return builder.emit(value->op, value->type, operands);
}

} // namespace

Inst* attachDifferential(Frame& frame, Inst* pointer, Inst* differential) {
    Inst* copy = frame.builder.add(Op::Detach, pointer->type, {pointer});
    frame.lowering.state<PointerDifferentials>().known[copy] = differential;
    return copy;
}

Inst* attachedDifferential(Frame& frame, Inst* pointer, Type type) {
    Inst* differential = follow(frame.lowering, frame.builder, pointer);
    if (differential->type != lowerType(frame.lowering, sema::pointerDifferentialOf(frame.context(), type)))
        failToFollow(frame.lowering, frame.builder.loc);
    return differential;
}

} // namespace argot::lower
