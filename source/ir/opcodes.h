// The opcodes of the operators and conversions on scalars.
#pragma once

#include "grammar/op.h"
#include "support/scalar.h"

namespace argot::ir {

/// `Nop` if SPIR-V has none.
Op opcodeFor(Operator op, ScalarKind operand);
/// Between two numbers: neither is a bool, and integers differ only in width or only in sign.
Op conversionOpcode(ScalarKind from, ScalarKind to);
/// The operator that an opcode performs on operands of a kind, or `None`.
Operator operatorOf(Op op, ScalarKind operand);

} // namespace argot::ir
