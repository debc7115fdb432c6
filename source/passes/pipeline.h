// Turns the IR that lowering made into IR that the emitter can write as it stands.
#pragma once

#include "passes/emulate/emulate.h"

namespace argot::passes {

struct Options {
    /// 0 does only what legality needs. 1 also simplifies and removes dead code. 2 also turns variables into values.
    int optimization = 1;
    bool verifies = false;
    /// The passes after which to print the IR. "lower" stands for the input, and "all" for everything.
    std::vector<std::string> dumpAfter;
    emulate::Target target;
};

/// Stops at the first pass that reports an error. Dumps are appended to `dump`.
void runPipeline(ir::Module& module, const Options& options, ir::Instantiator& instantiator, std::string& dump);

} // namespace argot::passes
