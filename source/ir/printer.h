#pragma once

#include "ir/module.h"

namespace argot::ir {

/// The functions of a module as text. Types and constants are written out where they are used.
std::string print(const Module& module);

} // namespace argot::ir
