#include "lower/unrolling.h"

#include "lower/expressions.h"

namespace argot::lower {
namespace {

constexpr size_t iterationLimit = 4096;

/// The constant that the last instruction stored in the counter.
Inst* initialValue(const Frame& frame, const Place& counter) {
    const Inst* store = frame.builder.block->last;
    const bool isInitialized = store && store->op == Op::Store && store->operand(0) == counter.value;
    return isInitialized && store->operand(1)->op == Op::Constant ? store->operand(1) : nullptr;
}

/// The value of an expression, if it is a constant that takes no instruction with an effect.
Inst* constantValue(Frame& frame, FunctionRef<Inst*()> lower) {
    const ScopedValue position(frame.builder.block, frame.module().createBlock());
    Inst* value = lower();
    for (const Inst* inst = frame.builder.block->first; inst; inst = inst->next)
        if (ir::effectOf(*inst) == ir::Effect::Writes) return nullptr;
    return value && value->op == Op::Constant ? value : nullptr;
}

Inst* nextValue(Frame& frame, const Expr& step, const Place& counter) {
    Place operands[2] = {counter};
    if (step.operands.size() > 2) operands[1] = lowerPlace(frame, *step.operands[2]);
    const ScopedValue placeholders(frame.placeholders, operands);
    return lowerValue(frame, *step.operands[1]);
}

} // namespace

const ast::VarDecl& counterOf(const sema::Stmt& loop) {
    return loop.step->operands[0]->variable();
}

InstList counterValues(Frame& frame, const sema::Stmt& loop) {
    const Expr* step = loop.step;
    if (!loop.value || !step || (step->kind != ExprKind::Update && step->kind != ExprKind::Assign) ||
        step->operands[0]->kind != ExprKind::Local || counterOf(loop).isMutatedTwice)
        return {};
    Place& counter = frame.locals[counterOf(loop).index];
    const ScopedValue variable(counter, counter);
    InstList values;
    for (Inst* value = initialValue(frame, counter); value;
         value = constantValue(frame, [&] { return nextValue(frame, *step, counter); })) {
        if (values.size() > iterationLimit)
            frame.context().workspace.exceed(loop.loc, "the number of iterations that [ForceUnroll] unrolls",
                                             iterationLimit);
        values.push(value);
        counter = Place::of(counter.type, value);
        const Inst* holds = constantValue(frame, [&] { return lowerValue(frame, *loop.value); });
        if (!holds) break;
        if (!holds->value) return values;
    }
    return {};
}

} // namespace argot::lower
