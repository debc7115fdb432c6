// Global variables and constants.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

Place lowerGlobal(Frame& frame, const Term* reference, Type type);
/// Makes every entry point begin by computing the initial values that are not constants.
void initializeGlobals(Lowering& lowering);

} // namespace argot::lower
