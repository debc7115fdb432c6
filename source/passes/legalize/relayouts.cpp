// A value in a buffer has another type than in a variable: its structs and arrays carry offsets, and its bools are
// integers. One instruction converts where only the former differ; otherwise each part is converted.
//
//   before:  %s = Relayout %loaded : { float, bool }
//   after:   %f = CompositeExtract %loaded, 0
//            %i = CompositeExtract %loaded, 1
//            %b = INotEqual %i, 0
//            %s = CompositeConstruct %f, %b
#include "ir/arithmetic.h"
#include "passes/passes.h"

namespace argot::passes {
namespace {

bool matchesLogically(const Inst* a, const Inst* b) {
    if (a == b || a->op != b->op) return a == b;
    if (a->op == Op::TypeArray) return a->operand(1) == b->operand(1) && matchesLogically(a->operand(0), b->operand(0));
    return a->op == Op::TypeStruct && a->operandCount != 0 &&
           std::equal(a->operands().begin(), a->operands().end(), b->operands().begin(), b->operands().end(),
                      matchesLogically);
}

Inst* relayout(ir::Builder& builder, Inst* value, Inst* type) {
    if (value->type == type) return value;
    // A struct that is laid out as its one field.
    if (value->type->op == Op::TypeStruct && type->op == Op::TypeVector) return builder.extract(value, 0);
    if (value->type->op == Op::TypeVector && type->op == Op::TypeStruct) return builder.construct(type, {value});
    if (type->op != Op::TypeStruct && type->op != Op::TypeArray) return ir::convert(builder, value, type);
    if (builder.module.version >= 14 && matchesLogically(value->type, type) && !ir::isConstant(value))
        return builder.add(Op::CopyLogical, type, {value});
    size_t index = 0;
    return ir::mapParts(builder, type, {value},
                        [&](Insts parts) { return relayout(builder, parts[0], ir::partOf(type, index++)); });
}

} // namespace

void expandRelayouts(ir::Module& module) {
    ir::rewrite(module, ir::Relayouts, [](Rewriter& rewriter, Inst& inst) {
        return inst.op == Op::Relayout ? relayout(rewriter, inst.operand(0), inst.type) : &inst;
    });
}

} // namespace argot::passes
