// Derivatives are asked of, and written for, functions that take and give only values. This is that form of a call:
//
//   float f(float x, inout int n, P pointer)   becomes   (x, n, pointer, the pointer's differential) -> (n, result)
#pragma once

#include "lower/lowering.h"
#include "sema/autodiff/signatures.h"
#include "support/function_ref.h"

namespace argot::lower {

/// An operand with its concrete type, and where it stands in the form.
struct FormOperand : sema::Operand {
    static constexpr uint32_t absent = ~0U;
    uint32_t input = absent; ///< The differential of a pointer follows it.
    uint32_t output = absent;
};

class ValueForm {
public:
    ValueForm(Lowering& lowering, const Term* reference, const sema::Signature& signature);

    const Term* function;
    SmallVector<FormOperand> operands;
    FormOperand result;
    /// A tuple, or void.
    Inst* outputType = nullptr;

    /// What is passed for an operand that is read: its value, or the address of memory that cannot be copied.
    static Inst* inputOf(Frame& frame, const FormOperand& operand, const Place& place);
    /// The place that an input stands for, in a variable if the operand is written.
    static Place placeOf(Frame& frame, const FormOperand& operand, Insts inputs);

    /// The one function of a kind for these types of input, and whether it is new and needs a body.
    enum class Kind : uint8_t { Call, Custom, Recomputed };
    std::pair<ir::Function*, bool> declare(Frame& caller, Insts inputs, Kind kind) const;
    /// Gives it the body that `call` makes of the arguments.
    void define(Lowering& lowering, ir::Function& form, FunctionRef<Place(Frame&, Places)> call) const;
};

/// The primal or the differential of a pair, and the pair of the two. A pack of pairs has packs for both.
Inst* pairPart(Frame& frame, const FormOperand& operand, Inst* pair, uint32_t index);
Inst* makePair(Frame& frame, const FormOperand& operand, Inst* primal, Inst* differential);

/// Runs `body` with a frame in a function of the compiler's own, and its parameters, and returns what that gives.
void defineFunction(Lowering& lowering, ir::Function& function, FunctionRef<Inst*(Frame&, Insts)> body);

} // namespace argot::lower
