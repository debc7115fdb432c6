#pragma once

#include "spirv/declarations.h"

namespace argot::spirv {

/// Writes a function with SPIR-V's blocks, merges and phis for its constructs. `uses` receives the global variables
/// and functions that it names.
void writeFunction(Declarations& declarations, ir::Function& function, Words& code, std::vector<ir::Inst*>& uses);

} // namespace argot::spirv
