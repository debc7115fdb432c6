#pragma once

#include "sema/autodiff/signatures.h"

namespace argot::sema {

/// Reports where a derivative enters a function that is not differentiable, or a location that cannot hold it.
void checkLostDerivatives(Context& context, const Body& body, Mode mode);

} // namespace argot::sema
