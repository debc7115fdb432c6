// Checked declarations to IR. Generics are instantiated as the entry points reach them, so the IR has none.
#pragma once

#include "binding/program.h"
#include "ir/module.h"

namespace argot::lower {

void lowerProgram(sema::Context& context, const binding::Program& program, ir::Module& module);

} // namespace argot::lower
