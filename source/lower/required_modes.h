// Execution modes that code asks for. Each goes to the entry points that reach that code.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// `mode` is an `ExecutionMode` or `ExecutionModeId` without its first operand.
void requireMode(Frame& frame, Inst* mode);
/// Whether code here can take derivatives. In GLSL, a workgroup can only if the shader declares how it is divided.
bool hasDerivatives(const Frame& frame);
/// Runs once every function is lowered.
void addRequiredModes(Lowering& lowering);

} // namespace argot::lower
