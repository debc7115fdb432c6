// Assignments and increments, which the dialects build alike from their own operators and conversions.
#pragma once

#include "sema/context.h"

namespace argot::sema {

using CheckBinary = Expr*(const Site&, SourceLoc, Operator, Expr* left, Expr* right);
using Coerce = Expr*(const Site&, Expr* value, Type type);

/// Stands, in the formula of an `Update`, for the old value if `index` is 0 and for the right side if it is 1.
Expr* placeholder(const Site& site, const Expr& model, uint32_t index);

/// `place = value`, or `place op= value`, for a place that may be written.
Expr* makeAssignment(const Site& site, SourceLoc loc, Operator op, Expr* place, Expr* value, CheckBinary& binary,
                     Coerce& convert);

} // namespace argot::sema
