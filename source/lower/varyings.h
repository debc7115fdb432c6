// What the pipeline passes to an entry point.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The value of a parameter, or of a field of one, from the system values that its semantics name.
Inst* readInput(Frame& frame, Stage stage, const ast::Decl& decl, Type type);

} // namespace argot::lower
