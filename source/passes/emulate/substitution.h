// Replaces types and constants throughout a module, and so whatever is built from them.
#pragma once

#include "ir/module.h"
#include "support/function_ref.h"

namespace argot::passes::emulate {

/// Sees a global with its type and operands already replaced, and gives what stands for it, or null to have it rebuilt
/// from those.
using SubstitutionRule = FunctionRef<ir::Inst*(const ir::Inst& global, ir::Inst* type, ir::Insts operands)>;

void substituteGlobals(ir::Module& module, SubstitutionRule rule);

} // namespace argot::passes::emulate
