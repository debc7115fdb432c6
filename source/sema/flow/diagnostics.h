#pragma once

#include "sema/diagnostics.h"

namespace argot::diag {
#include "support/diagnostics/flow.def"
}
