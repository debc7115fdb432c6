// Implicit conversions and their costs, and the casts that are built in.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Nothing if there is no implicit conversion. An exact match costs 0.
std::optional<uint32_t> conversionCost(const Site& site, Expr& value, Type type);
/// Converts implicitly, or reports that it cannot.
Expr* coerce(const Site& site, Expr* value, Type type);
/// An explicit conversion among numeric, enum and pointer types; null if none applies.
Expr* castBuiltin(const Site& site, SourceLoc loc, Expr* value, Type type);
/// A `Convert`, or a literal if the operand is one.
Expr* makeConversion(const Site& site, Expr* value, Type type);
bool isImplicitlyConvertible(Context& context, Type from, Type to);
bool isExplicitlyConvertible(Context& context, Type from, Type to);

/// The type that a value also counts as: its base struct, or the type of its `__target` member. Null if there is none.
Type innerTypeOf(Context& context, Type type);

} // namespace argot::sema
