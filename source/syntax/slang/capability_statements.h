// The statements that name capabilities. Each is reported as a plain statement with an attribute, from which the
// checker learns where the function may be used.
#pragma once

#include "syntax/parser.h"

namespace argot {

/// A `Switch` without a value, with `[__target_switch(labels)]`, around the best case for SPIR-V. The other cases
/// are not parsed.
void parseTargetSwitch(Parser& parser);
/// A `Switch` without a value, with `[__stage_switch(stages)]`, around an `If` with `[__stage_case(stages)]` for each
/// case. The stages are a literal `StageSet`.
void parseStageSwitch(Parser& parser);
/// `__requireCapability(names);` is an empty `Block` with that attribute.
void parseRequireCapability(Parser& parser);

} // namespace argot
