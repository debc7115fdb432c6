// From the public options of code generation to what binding and the IR need.
#pragma once

#include "argot/code_generation.hpp"
#include "binding/program.h"
#include "support/code_options.h"

namespace argot {

CodeOptions codeOptionsOf(const CodeGeneration& code);
void setSlotOptions(binding::Options& options, const CodeGeneration& code);

} // namespace argot
