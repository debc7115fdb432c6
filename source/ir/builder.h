// Appends instructions to a block.
#pragma once

#include "ir/module.h"
#include "support/function_ref.h"

namespace argot::ir {

class Builder {
public:
    Builder(Module& owner, Function& into) : module(owner), function(&into), block(into.body), loc(into.loc) {}

    Module& module;
    Function* function;
    Block* block;
    SourceLoc loc;
    /// `Precise` and the like, for each new instruction.
    uint16_t flags = 0;

    bool isTerminated() const { return block->last && isTerminator(block->last->op); }
    /// Appends an instruction that is in no block. After a terminator, nothing is appended.
    Inst* append(Inst* inst) {
        if (isTerminated()) return inst;
        inst->next = nullptr;
        (block->last ? block->last->next : block->first) = inst;
        return block->last = inst;
    }
    Inst* add(Op op, Inst* type, Insts operands = {});
    /// Like `add`, but gives an existing value or a constant where one will do.
    Inst* emit(Op op, Inst* type, Insts operands);

    Inst* variable(Inst* type);
    Inst* load(Inst* pointer) { return add(Op::Load, pointeeOf(pointer->type), {pointer}); }
    void store(Inst* pointer, Inst* value) { add(Op::Store, nullptr, {pointer, value}); }
    /// A new variable that holds the value.
    Inst* spill(Inst* value);
    Inst* accessChain(Inst* pointer, Insts indices);
    Inst* extract(Inst* composite, uint32_t index) {
        return emit(Op::CompositeExtract, partOf(composite->type, index), {composite, module.literal(index)});
    }
    /// `index` is a constant for a struct.
    Inst* index(Inst* composite, Inst* index) {
        return emit(Op::Index, partOf(composite->type, index->value), {composite, index});
    }
    Inst* construct(Inst* type, Insts parts) { return emit(Op::CompositeConstruct, type, parts); }
    Inst* relayout(Inst* value, Inst* type) { return value->type == type ? value : emit(Op::Relayout, type, {value}); }
    Inst* call(Function& callee, Insts arguments);

    /// Constructs start with empty blocks, which `fill` then fills.
    Construct& addIf(Inst* condition) {
        return addConstruct(Op::If, {condition, module.createBlock(), module.createBlock()});
    }
    Construct& addLoop() { return addConstruct(Op::Loop, {module.createBlock(), module.createBlock()}); }
    Construct& addRegion() { return addConstruct(Op::Region, {module.createBlock()}); }
    Construct& addConstruct(Op op, Insts operands);
    void jump(Op op, Construct& target, Insts values = {});
    void exit(Construct& target, Insts values = {}) { jump(Op::Exit, target, values); }
    /// Runs `body` with the builder at the end of a block of `construct`, and ends the block in the usual way unless
    /// `body` did: by `Continue` in a loop's body, by `Repeat` in its continuing block, and otherwise by `Exit`.
    void fill(Construct& construct, size_t operand, FunctionRef<void()> body);

    void ifThen(Inst* condition, FunctionRef<void()> body);
    /// Evaluates one of two values.
    Inst* choose(Inst* condition, Inst* type, FunctionRef<Inst*()> first, FunctionRef<Inst*()> second);
    /// Runs `body` for each `uint` below `count`.
    void forEachIndex(Inst* count, FunctionRef<void(Inst*)> body);
};

/// The result of a construct, passed by its exits, or through a variable if SPIR-V could not merge it.
class ResultChannel {
public:
    /// Made before the construct is added.
    ResultChannel(Builder& builder, Inst* type)
        : builder_(builder), type_(type), variable_(type->has(HasHandle) ? builder.variable(type) : nullptr) {}
    /// A null value is undefined.
    void exit(Construct& construct, Inst* value) const;
    /// Null if the type is void.
    Inst* take(Construct& construct) const;

private:
    Builder& builder_;
    Inst* type_;
    Inst* variable_;
};

} // namespace argot::ir
