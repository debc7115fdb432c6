#pragma once

#include "binding/program.h"

namespace argot::lower {

/// Reports the interface-typed values among what an entry point takes from the pipeline or gives to it.
void rejectInterfaceVaryings(sema::Context& context, const binding::EntryPoint& entryPoint);

} // namespace argot::lower
