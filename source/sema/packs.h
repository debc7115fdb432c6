// Variadic packs and tuples.
#pragma once

#include "sema/context.h"

namespace argot::sema {

Expr* checkExpand(const Site& site, ast::Expr& syntax);
Expr* checkEach(const Site& site, ast::Expr& syntax);
bool mentionsEach(const ast::Expr& syntax);

/// `(a, b)` as a type or as a value.
Expr* makeTuple(const Site& site, SourceLoc loc, Exprs elements);
/// The pack inside a tuple; anything else itself.
Expr* unwrapTuple(const Site& site, Expr* value);
Expr* packElement(const Site& site, SourceLoc loc, Expr* pack, size_t index);
/// Appends an argument, or each element of a pack of known length.
void appendSpliced(const Site& site, Expr* argument, ExprList& arguments);

} // namespace argot::sema
