// Makes the derivatives of functions on demand, each once.
#pragma once

#include "passes/autodiff/activity.h"

namespace argot::passes::autodiff {

/// The two halves of reverse mode for one function.
///
///   forward:   (parameters...) -> (its result if any, the tape)
///   backward:  (the adjoint of the result if any, pointers to the adjoints of the pointer parameters...,
///               the tape, the parameters in `needed`...) -> the tangent of the tuple of parameters
struct Sweeps {
    ir::Function* forward = nullptr;
    ir::Function* backward = nullptr;
    View<uint32_t> needed;
};

class Differentiator {
public:
    explicit Differentiator(ir::Module& owner) : module(owner) {}

    ir::Module& module;

    /// These take the call that asks, for errors. A pointer parameter's tangent is a pointer too.
    ir::Function& forwardOf(ir::Function& primal, SourceLoc loc);
    ir::Function& backwardOf(ir::Function& primal, SourceLoc loc);
    Sweeps sweepsOf(ir::Function& primal, SourceLoc loc);

    /// What a `ForwardCall` or a `BackwardCall` asks for, and an ordinary call of that.
    ir::Function& derivativeFor(const Inst& call);
    Inst* expandCall(ir::Builder& builder, const Inst& call);

private:
    /// A copy to work on, with one return, at its end, and only instructions that have rules.
    ir::Function& prepare(ir::Function& primal, SourceLoc loc, const char* mode);

    Map<const ir::Function*, ir::Function*> forwards_;
    Map<const ir::Function*, ir::Function*> backwards_;
    Map<const ir::Function*, Sweeps> sweeps_;
    Set<const ir::Function*> inProgress_;
    uint32_t depth_ = 0;
};

/// Each turns a prepared copy into what its name says.
void makeForwardDerivative(Differentiator& differentiator, ir::Function& function);
Sweeps makeSweeps(Differentiator& differentiator, ir::Function& function);

} // namespace argot::passes::autodiff
