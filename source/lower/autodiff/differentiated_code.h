// A function that is differentiated is lowered a second time, as an instance that has `ir::Derivatives`. Only there do
// `no_diff`, substitutes and custom derivatives leave a trace, so other code pays nothing for them.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

inline bool isDifferentiated(const Frame& frame) {
    return frame.builder.function->derivatives != nullptr;
}

/// Calls a function that is no requirement.
Place callDifferentiated(Frame& frame, const Term* function, Places arguments);
/// Calls a function whose result and outputs are constants.
Place callDetached(Frame& frame, const Term* function, Places arguments);
/// A value, or the address of a variable, through which no derivative passes.
Inst* detach(Frame& frame, Inst* value);

/// What `[MaxIters]` says, or 0.
uint32_t maxIterationsOf(Frame& frame, const sema::Stmt& loop);

} // namespace argot::lower
