#pragma once

#include "ir/builder.h"

namespace argot::ir {

/// A simpler value than the instruction with these parts, or null. It may add instructions.
Inst* fold(Builder& builder, Op op, Inst* type, Insts operands);

} // namespace argot::ir
