#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Adds an entry point whose function gathers the arguments of the user's function and calls it.
void lowerEntryPoint(Lowering& lowering, const binding::EntryPoint& entryPoint);
/// The size of the program's workgroups as an `int3`.
Inst* workgroupSize(Frame& frame);
/// Whether the frame adds to the function of the entry point with this position in the program.
bool isBeingLowered(const Frame& frame, size_t entryPoint);

} // namespace argot::lower
