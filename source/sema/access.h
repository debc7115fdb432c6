// Members, elements and swizzles, and whether they may be written.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// `base.name`, where `base` is a value, a type or a namespace.
Expr* accessMember(const Site& site, SourceLoc loc, Expr* base, Name name);
Expr* accessField(const Site& site, SourceLoc loc, Expr* base, uint32_t index);

/// `base[indices]`
Expr* accessElement(const Site& site, SourceLoc loc, Expr* base, Exprs indices);
/// An element of an array, vector, matrix or pointer; null for any other type.
Expr* accessBuiltinElement(const Site& site, SourceLoc loc, Expr* base, Expr* index);
/// An element of a library type that SPIR-V indexes like a vector.
Expr* accessRawElement(const Site& site, SourceLoc loc, Expr* base, Expr* index);
Expr* dereference(const Site& site, SourceLoc loc, Expr* pointer);

/// Reports a place that cannot be written, and notes that its variable changes.
bool requireMutable(const Site& site, Expr& place);

} // namespace argot::sema
