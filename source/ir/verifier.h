#pragma once

#include "ir/module.h"

namespace argot::ir {

/// The first way in which a module breaks the rules of `ir.h`; empty if it breaks none.
std::string verify(const Module& module);

} // namespace argot::ir
