#pragma once

#include "binding/program.h"

namespace argot::lower {

/// Reports the interface-typed values in ray payloads and the like, which have no locations for binding to check. Two
/// stages that are compiled apart would not agree on the tags.
void rejectInterfaceVaryings(sema::Context& context, const binding::EntryPoint& entryPoint);

} // namespace argot::lower
