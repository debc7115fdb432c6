// What lowering and the differentiation pass agree on.
//
// The tangent of a value has the shape of the value. `ForwardCall` and `BackwardCall` ask for the derivatives of a
// function that takes and gives values, and derivatives that users write have the same two forms:
//
//   forward:   (parameters..., the tangent of each that has one...) -> (result, its tangent), or the result alone
//   backward:  (parameters..., the adjoint of the result if it has one) -> the tangent of the tuple of parameters
#pragma once

#include "ir/builder.h"

namespace argot::ir {

/// How to differentiate a function. The results of a function without this are constants.
struct Derivatives {
    /// Whether the body may be differentiated where one of the two functions is missing.
    bool usesBody = true;
    Function* forward = nullptr;
    Function* backward = nullptr;
};

Derivatives& makeDifferentiable(Module& module, Function& function);

/// Null if nothing in the type is differentiable. A struct keeps its member indices: a `uint` stands for each member
/// that has no tangent.
Inst* tangentType(Module& module, Inst* type);
/// The same for a member or an element.
Inst* partTangentType(Module& module, Inst* type, size_t index);

Inst* forwardResultType(Module& module, Inst* result);
Inst* backwardResultType(Module& module, Insts parameterTypes);
/// These give a function with an empty body.
Function& declareForward(Module& module, const Function& primal);
Function& declareBackward(Module& module, const Function& primal);
InstList parameterTypesOf(const Function& function);
/// Ends a function's body. The value is null if it gives none.
void returnValue(Builder& builder, Inst* value);

Inst* zeroTangent(Builder& builder, Inst* tangentType);
/// Either may be null, which stands for zero.
Inst* addTangents(Builder& builder, Inst* first, Inst* second);

} // namespace argot::ir
