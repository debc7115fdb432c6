#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Adds an entry point whose function gathers the arguments of the user's function and calls it.
void lowerEntryPoint(Lowering& lowering, const binding::EntryPoint& entryPoint);
/// The size of the current entry point's workgroups as an `int3`.
Inst* workgroupSize(Frame& frame);
/// The entry point that the code being lowered runs in. Code that asks is lowered once for each.
const binding::EntryPoint& currentEntryPoint(Lowering& lowering);

} // namespace argot::lower
