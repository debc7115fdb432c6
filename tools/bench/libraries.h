// Compilation through each library's own interface, from text in memory.
#pragma once

#include "measurement.h"

namespace argot::bench {

/// A new session for every compilation.
Compile throughArgot(const std::string& path);
Compile throughSlangHeader(const std::string& path);
/// One compiler for all compilations. Empty if shaderc cannot be loaded.
Compile throughShaderc(const std::string& path);

} // namespace argot::bench
