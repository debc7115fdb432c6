#pragma once

#include "support/diagnostics.h"

namespace argot::diag {
#include "support/diagnostics/library.def"
}
