// Compile-time values as IR constants, and as expressions over specialization constants.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Null if SPIR-V cannot express the term as a constant, as with arithmetic on float specialization constants.
Inst* tryLowerConstant(Lowering& lowering, const Term* value, Inst* type);
Inst* lowerConstant(Lowering& lowering, const Term* value, Inst* type);
/// An array size or the like: a `uint` if it is known, and otherwise of the type that it was computed in.
Inst* lowerTypeOperand(Lowering& lowering, const Term* value);

} // namespace argot::lower
