// Members, elements and lengths, and what the qualifiers of memory allow.
#pragma once

#include "sema/context.h"

namespace argot::sema::glsl {

Expr* accessMember(const Site& site, SourceLoc loc, Expr* base, Name name);
Expr* accessElement(const Site& site, SourceLoc loc, Expr* base, Expr* index);
/// `base.length()`, as a value of an integer type.
Expr* accessLength(const Site& site, SourceLoc loc, Expr* base, Type type);

/// The variable or field that a place is, or is a part of, that has a qualifier; null if there is none.
const ast::Decl* findQualified(const Expr& place, Name qualifier);

/// Reports a value that cannot be read whole.
Expr* requireReadable(const Site& site, Expr* value);

} // namespace argot::sema::glsl
