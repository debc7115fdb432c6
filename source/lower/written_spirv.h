// Instructions that a shader spells out itself, with `spirv_asm` or `spirv_instruction`.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Refuses an instruction that passes could not read, and has the finished module validated for everything else.
void admitWrittenInstruction(Lowering& lowering, SourceLoc loc, Op op, const Inst* type, Insts operands);

} // namespace argot::lower
