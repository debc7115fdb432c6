// The flags about bindings, floating point, debug information and reflection.
#pragma once

#include "command_line.h"

namespace argot::slangc {

/// Applies the flag that `arguments` start with, and gives how many of them it took: 0 if it is not one of these.
/// Throws `UsageError`.
size_t parseCodeFlag(CommandLine& command, std::span<const std::string> arguments);
std::string codeFlagsHelp();

} // namespace argot::slangc
