#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Reports the loops of a differentiable body that neither state a bound nor count through a constant range.
void checkLoopBounds(Context& context, const Body& body);

} // namespace argot::sema
