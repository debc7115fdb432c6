// Walking, rewriting and copying the instructions of a function.
#pragma once

#include "ir/builder.h"

namespace argot::ir {

/// Visits in order, a construct before what it owns.
template <class Visit>
void forEachInst(const Block& block, const Visit& visit) {
    for (Inst* inst = block.first; inst; inst = inst->next) {
        prefetchAfter(inst);
        visit(*inst);
        for (const Inst* inner : blocksOf(*inst)) forEachInst(*static_cast<const Block*>(inner), visit);
    }
}

/// Visits the functions that have any of the features, also those that the visitor adds.
void forEachFunction(const Module& module, uint32_t features, FunctionRef<void(Function&)> visit);
/// Visits the instructions of all functions.
template <class Visit>
void forEachInst(const Module& module, const Visit& visit) {
    forEachFunction(module, AllFeatures, [&](const Function& function) { forEachInst(*function.body, visit); });
}
/// For a walk through a list of functions: fetches those that soon follow one, and so much of their code.
void prefetchFollowing(View<Function*> functions, size_t index, size_t codeBytes = prefetchDistance);

inline void resolveOperands(Inst& inst) {
    for (Inst*& operand : inst.operands()) operand = resolve(operand);
}

/// Rebuilds a function in order. The visitor sees each instruction with replacements applied to its operands, may add
/// others before it, and returns it to keep it, another value to replace it, or null to drop it. The blocks of a
/// construct that is kept are rebuilt next. What the visitor adds is not visited.
class Rewriter : public Builder {
public:
    using Visitor = FunctionRef<Inst*(Rewriter&, Inst&)>;

    Rewriter(Module& owner, Function& into, Visitor visitor) : Builder(owner, into), visitor_(visitor) {}
    void rebuild(Block& target);
    /// Visits the instructions of a block of `construct` as if they stood in the current block. An `Exit` of the
    /// construct that ends them gives its results.
    void splice(Construct& construct, const Block& source) { visitAll(source.first, &construct); }

private:
    void visitAll(Inst* first, Construct* spliced);

    Visitor visitor_;
};

void rewrite(Module& module, Function& function, Rewriter::Visitor visitor);
/// Rewrites the functions that have any of the features.
void rewrite(Module& module, uint32_t features, Rewriter::Visitor visitor);

/// Null unless it calls a function that must be inlined.
inline const Function* calleeToInline(const Inst& inst) {
    const auto* callee = inst.op == Op::FunctionCall ? static_cast<const Function*>(inst.operand(0)) : nullptr;
    return callee && callee->mustInline ? callee : nullptr;
}
/// What becomes of such calls in a body that is inlined. `Inline` needs a module without recursion.
enum class Nesting : uint8_t { Keep, Inline };
/// Adds a copy of a function's body in place of a call, and gives its result, or null if it has none.
Inst* inlineCall(Builder& builder, const Function& callee, Insts arguments, Nesting nesting = Nesting::Keep);

/// Adds a copy of a construct of the same function, which holds no return.
Construct& copyConstruct(Builder& builder, Construct& original);

/// One step of `collectJumps`, for a pass that visits every instruction in order anyway.
inline void collectJump(Module& module, Inst& inst) {
    if (isConstruct(inst.op)) {
        static_cast<Construct&>(inst).results.jumps.truncate(0);
        for (Inst* inner : blocksOf(inst)) static_cast<Block*>(inner)->parameters.jumps.truncate(0);
    }
    if (isJump(inst.op) || inst.op == Op::Loop) joinOf(inst).jumps.push(module.arena, &inst);
}
/// Fills the `jumps` of every join, and returns the constructs, outer ones first.
std::vector<Construct*> collectJumps(Module& module, Function& function);
/// Removes phis from a join whose jumps are collected, and their values from those jumps.
void removePhis(Join& join, FunctionRef<bool(const Phi&)> isUnwanted);

} // namespace argot::ir
