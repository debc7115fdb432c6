#pragma once

#include "syntax/diagnostics.h"

namespace argot::diag {
#include "support/diagnostics/slang_syntax.def"
}
