// Constructor calls, casts and initializer lists.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// `type(arguments)`. `constructors` stands in for those that lookup would find.
Expr* construct(const Site& site, SourceLoc loc, Type type, Exprs arguments, const OverloadSet* constructors = nullptr);
Expr* initializeFromList(const Site& site, const Expr& list, Type type);
/// Gives an unsized array type the size that its initializer has.
Type completeArrayType(const Site& site, Type unsized, Expr& initializer);
Expr* makeDefault(const Site& site, SourceLoc loc, Type type, DefaultKind kind);

/// A call of the constructor without arguments that a concrete struct declares; null if it has none.
Expr* defaultConstructorCall(Context& context, Type type);
/// The cast between two concrete types of a value that `Placeholder` 0 stands for.
Expr* castOfPlaceholder(Context& context, SourceLoc loc, Type from, Type to);

} // namespace argot::sema
