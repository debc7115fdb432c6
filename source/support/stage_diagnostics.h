#pragma once

#include "support/diagnostics.h"

namespace argot::diag {
#include "support/diagnostics/stages.def"
}
