// The library's functions that one `spirv_asm` block cannot express, and those that a user binds to an instruction.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Calls a function of the prelude that has no body. Null if it gives nothing.
Inst* callLibraryIntrinsic(Frame& frame, Name name, Places arguments, Type result);
/// Calls a function declared with `[vk::spirv_instruction(opcode, "set")]`.
Place callSpirvInstruction(Frame& frame, const Term* function, Places arguments);

} // namespace argot::lower
