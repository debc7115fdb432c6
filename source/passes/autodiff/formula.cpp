#include "passes/autodiff/formula.h"

namespace argot::passes::autodiff {
namespace {

using ir::Inst;

Inst* addExtended(ir::Builder& builder, spv::Glsl450 instruction, ir::Insts arguments) {
    ir::InstList operands{builder.module.instructionSet("GLSL.std.450"_n), builder.module.literal(instruction)};
    operands.append(arguments);
    return builder.add(Op::ExtInst, arguments[0]->type, operands);
}

} // namespace

Formula Formula::filled(double number) const {
    const ScalarKind kind = ir::kindOf(value->type);
    return with(ir::splat(*builder, builder->module.constant(kind, wrapScalar(kind, std::bit_cast<uint64_t>(number))),
                          value->type));
}

Formula Formula::apply(Operator op, Formula right) const {
    Inst* type = ir::isScalar(value->type) ? right.value->type : value->type;
    Inst* left = ir::splat(*builder, value, type);
    return with(ir::binary(*builder, op, left, ir::splat(*builder, right.value, type)));
}

Formula Formula::extended(spv::Glsl450 instruction) const {
    return with(addExtended(*builder, instruction, {value}));
}

Formula Formula::extended(spv::Glsl450 instruction, Formula second) const {
    return with(addExtended(*builder, instruction, {value, second.value}));
}

Formula Formula::sum() const {
    if (ir::isScalar(value->type)) return *this;
    Inst* total = builder->spill(builder->module.zero(ir::scalarOf(value->type)));
    ir::mapParts(*builder, value->type, {value}, [&](ir::Insts parts) {
        const Formula part = with(parts[0]).sum();
        builder->store(total, (with(builder->load(total)) + part).value);
        return parts[0];
    });
    return with(builder->load(total));
}

Formula dot(Formula left, Formula right) {
    Inst* type = left.value->type;
    return type->op == Op::TypeVector
               ? left.with(left.builder->add(Op::Dot, type->operand(0), {left.value, right.value}))
               : (left * right).sum();
}

Formula where(Formula left, Operator op, Formula right, Formula first, Formula second) {
    if (!ir::isCooperative(left.value->type))
        return left.with(ir::select(*left.builder, left.apply(op, right).value, first.value, second.value));
    // Cooperative vectors have no comparisons, but `step(a, b)` is 1 where a <= b.
    const bool isAscending = op == Operator::LessEqual || op == Operator::Greater;
    const Formula step =
        isAscending ? left.extended(spv::Glsl450::Step, right) : right.extended(spv::Glsl450::Step, left);
    if (op == Operator::Less || op == Operator::Greater) std::swap(first, second);
    const Formula chosen = first * step;
    return chosen + second * (1 - step);
}

} // namespace argot::passes::autodiff
