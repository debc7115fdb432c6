// Keeps one mistake to one error where the error type cannot: a declaration whose header has an error is still a
// declaration, but a failure to use it says nothing new.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Whether a type mentions one that has lost a base or a constraint to an error.
bool followsFromError(Context& context, Type type);
bool followsFromError(Context& context, Exprs operands);
/// Whether that holds for an argument, or a candidate has an error in its signature.
bool followsFromError(Context& context, const OverloadSet& overloads, Exprs arguments);

} // namespace argot::sema
