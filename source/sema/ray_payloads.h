#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Every field of a `[raypayload]` struct says which stages read it and which write it.
void checkPayloadAccess(Context& context, const ast::ContainerDecl& type);

} // namespace argot::sema
