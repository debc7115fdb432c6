#pragma once

#include "ir/module.h"

namespace argot::spirv {

/// Writes what the entry points of a legal module reach. The words are a function of the module alone.
std::vector<uint32_t> emit(ir::Module& module);

} // namespace argot::spirv
