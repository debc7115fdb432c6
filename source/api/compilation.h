#pragma once

#include "sema/context.h"

#include <argot/argot.hpp>

namespace argot {

/// Takes a request through every phase. Errors are left in the workspace's diagnostics.
void runCompilation(sema::Context& context, const Request& request, Result& result);

} // namespace argot
