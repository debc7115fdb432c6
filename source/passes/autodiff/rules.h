// The derivatives of arithmetic instructions. Each is written once and serves both modes.
#pragma once

#include "passes/passes.h"

namespace argot::passes::autodiff {

/// Whether the derivative is zero wherever it exists.
bool isFlat(const Inst& inst);

/// Gives the value of an operand, or of the instruction itself, where the derivative is computed.
using Primal = FunctionRef<Inst*(Inst*)>;

/// What the tangent of one operand adds to that of the instruction. Null if there is no rule.
Inst* pushForward(ir::Builder& builder, Inst& inst, size_t operand, Inst* tangent);
/// What the adjoint of the instruction adds to that of one operand. Null if there is no rule.
Inst* pullBack(ir::Builder& builder, Inst& inst, size_t operand, Inst* adjoint, Primal primal);

/// An instruction in terms of those that have rules; null if it needs no such form.
Inst* decompose(ir::Builder& builder, const Inst& inst);

/// Zero for anything but an instruction of GLSL.std.450.
spv::Glsl450 extendedOpcodeOf(const Inst& inst);

} // namespace argot::passes::autodiff
