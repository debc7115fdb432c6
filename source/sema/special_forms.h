#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Checks what looks like a call but takes types or is evaluated by the checker, such as `sizeof`. Null for any other
/// call.
Expr* checkSpecialForm(const Site& site, ast::Expr& call);

} // namespace argot::sema
