#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Lowers the body of a Slang entry point between the reading of its inputs and the writing of its outputs. A hull
/// shader then runs its patch constant function.
void invokeEntryPoint(Frame& frame, const binding::EntryPoint& entryPoint);

} // namespace argot::lower
