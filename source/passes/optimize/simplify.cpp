// Folds what inlining and promotion have made known: constants, branches on them, parts of composites, and pointers
// that were passed around. Reads only the part that is used of a value in read-only memory.
//
//   before:  %all = Load @lights
//            %one = Index %all, %i
//   after:   %p = AccessChain @lights, %i
//            %one = Load %p
#include "ir/arithmetic.h"
#include "ir/folding.h"
#include "passes/passes.h"

namespace argot::passes {
namespace {

using spv::StorageClass;

Inst* withoutCast(Inst* pointer) {
    return pointer->op == Op::PointerCast && ir::isPointer(pointer->type) && ir::isPointer(pointer->operand(0)->type)
               ? pointer->operand(0)
               : pointer;
}

bool isReadOnly(ir::Module& module, Inst* pointer) {
    const StorageClass storage = ir::storageOf(pointer->type);
    return storage == StorageClass::Uniform || storage == StorageClass::PushConstant ||
           storage == StorageClass::Input ||
           (storage == StorageClass::StorageBuffer &&
            module.findDecoration(*ir::rootOf(pointer), spv::Decoration::NonWritable));
}

/// A part of a composite that need not exist whole; null if it must.
Inst* partOf(Rewriter& rewriter, Inst* composite, Inst* index) {
    switch (composite->op) {
    case Op::Load:
        if (composite->type->op == Op::TypeVector || composite->operandCount > 1 ||
            !isReadOnly(rewriter.module, composite->operand(0)))
            return nullptr;
        return rewriter.load(rewriter.accessChain(composite->operand(0), {index}));
    case Op::Relayout: {
        Inst* part = partOf(rewriter, composite->operand(0), index);
        return part ? rewriter.relayout(part, ir::partOf(composite->type, index->value)) : nullptr;
    }
    case Op::ComputedArray: {
        InstList arguments(composite->operands().subspan(1));
        const ScopedValue flags(rewriter.flags, index->flags & ir::NonUniform);
        arguments.push(ir::convert(rewriter, index, rewriter.module.uintType()));
        return ir::inlineCall(rewriter, *static_cast<ir::Function*>(composite->operand(0)), arguments,
                              ir::Nesting::Inline);
    }
    default: return nullptr;
    }
}

/// A logical pointer cannot be offset, but the last index that led to it can.
Inst* offsetLogicalPointer(Rewriter& rewriter, Inst& inst) {
    Inst* base = withoutCast(inst.operand(0));
    if (ir::isPhysicalPointer(base->type))
        return base == inst.operand(0) ? &inst : rewriter.add(Op::PtrAccessChain, base->type, {base, inst.operand(1)});
    if (base->op != Op::AccessChain) return &inst;
    InstList indices(base->operands().subspan(1));
    const Inst* container = ir::pointeeOf(base->operand(0)->type);
    for (const Inst* index : Insts(indices).first(indices.size() - 1)) container = ir::partOf(container, index->value);
    if (container->op == Op::TypeStruct) return &inst;
    indices.back() = ir::binary(rewriter, Operator::Add, indices.back(),
                                ir::convert(rewriter, inst.operand(1), indices.back()->type));
    return rewriter.emit(Op::PointerCast, inst.type, {rewriter.accessChain(base->operand(0), indices)});
}

/// A pointer that was cast, or whose root was, may turn out to lead to another layout of the same type.
Inst* simplifyAccess(Rewriter& rewriter, Inst& inst) {
    Inst* pointer = inst.operands()[0] = withoutCast(inst.operand(0));
    if (!ir::isPointer(pointer->type)) return &inst;
    Inst* pointee = ir::pointeeOf(pointer->type);
    if (inst.op == Op::Store) inst.operands()[1] = rewriter.relayout(inst.operand(1), pointee);
    if (inst.op != Op::Load || inst.type == pointee) return &inst;
    Inst* value = rewriter.add(Op::Load, pointee, inst.operands());
    return ir::isScalar(ir::scalarOf(pointee)) || ir::scalarOf(pointee)->op == Op::TypeStruct
               ? rewriter.relayout(value, inst.type)
               : value;
}

Inst* simplifyCases(Inst& cases) {
    const Inst* selector = cases.operand(0);
    Inst* chosen = nullptr;
    for (Inst* inner : ir::blocksOf(cases)) {
        const auto& block = *static_cast<ir::Block*>(inner);
        if (contains(block.labels, selector) || (block.isDefault && !chosen)) chosen = inner;
    }
    if (selector->op != Op::Constant || static_cast<ir::Block*>(chosen)->last->op == Op::Fallthrough) return &cases;
    cases.op = Op::Region;
    cases.operands()[0] = chosen;
    cases.operandCount = 1;
    return &cases;
}

Inst* simplifyConstruct(Rewriter& rewriter, ir::Construct& construct) {
    const List<Inst*>& exits = construct.results.jumps;
    if (construct.op == Op::If && construct.operand(0)->op == Op::Constant)
        rewriter.splice(construct, construct.block(construct.operand(0)->value ? 1 : 2));
    else if (construct.op == Op::Region &&
             (exits.empty() || (exits.size() == 1 && exits[0] == construct.block(0).last)))
        rewriter.splice(construct, construct.block(0));
    else
        return construct.op == Op::Cases ? simplifyCases(construct) : &construct;
    return nullptr;
}

Inst* visit(Rewriter& rewriter, Inst& inst) {
    if (ir::isConstruct(inst.op)) return simplifyConstruct(rewriter, static_cast<ir::Construct&>(inst));
    switch (inst.op) {
    case Op::Load:
    case Op::Store: return simplifyAccess(rewriter, inst);
    case Op::PtrAccessChain: return inst.operandCount == 2 ? offsetLogicalPointer(rewriter, inst) : &inst;
    case Op::AccessChain: {
        Inst* base = withoutCast(inst.operand(0));
        const bool isPlain =
            base == inst.operand(0) && (base->op == Op::FunctionParameter ||
                                        (base->op == Op::Variable && base->type->operand(0) == inst.type->operand(0) &&
                                         !(rewriter.function->features & ir::Handles)));
        return (isPlain && std::ranges::none_of(inst.operands(), ir::isNegativeConstant)) || inst.has(ir::Decorated) ||
                       !ir::isPointer(base->type)
                   ? &inst
                   : rewriter.accessChain(base, inst.operands().subspan(1));
    }
    case Op::CompositeExtract:
    case Op::Index: {
        Inst* index = inst.op == Op::Index
                          ? inst.operand(1)
                          : rewriter.module.uintConstant(static_cast<uint32_t>(inst.operand(1)->value));
        if (Inst* part = inst.operandCount == 2 ? partOf(rewriter, inst.operand(0), index) : nullptr)
            return rewriter.relayout(part, inst.type);
        break;
    }
    default:
        if (inst.op != Op::PointerCast && inst.op != Op::CompositeConstruct && inst.op != Op::CompositeInsert &&
            inst.op != Op::Select && !ir::isTerminator(inst.op) && inst.operandCount != 0)
            inst.operands()[0] = withoutCast(inst.operand(0));
    }
    Inst* folded =
        inst.type && !inst.has(ir::Decorated) ? ir::fold(rewriter, inst.op, inst.type, inst.operands()) : nullptr;
    return folded ? folded : &inst;
}

} // namespace

void simplify(ir::Module& module, ir::Function& function) {
    ir::collectJumps(module, function);
    ir::rewrite(module, function, [](Rewriter& rewriter, Inst& inst) { return visit(rewriter, inst); });
}

void optimize(ir::Module& module, ir::Function& function) {
    for (const FunctionPass pass : {promoteVariables, removeTrivialPhis, simplify, removeDeadCode})
        pass(module, function);
}

} // namespace argot::passes
