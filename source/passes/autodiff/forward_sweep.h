#pragma once

#include "passes/autodiff/differentiator.h"
#include "passes/autodiff/tape.h"

namespace argot::passes::autodiff {

/// Makes a function save what its backward sweep recalls, and return the tape after its result.
void makeForwardSweep(Differentiator& differentiator, ir::Function& function, const Outline& outline, Tape& tape);

} // namespace argot::passes::autodiff
