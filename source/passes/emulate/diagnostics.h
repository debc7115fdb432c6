#pragma once

#include "support/codegen_diagnostics.h"

namespace argot::diag {
#include "support/diagnostics/emulation.def"
}
