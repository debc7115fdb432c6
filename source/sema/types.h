// Forms the types that source code spells.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The generic type, alias or variable of an overload set, with its written arguments and the defaults of the rest.
Expr* applyGeneric(const Site& site, SourceLoc loc, const OverloadSet& generic);
/// The type that `callee(arguments)` constructs. A generic struct without arguments takes them from its fields.
Type inferConstructedType(const Site& site, Expr& callee, Exprs arguments);

Type makeArrayType(const Site& site, Type element, Expr* count);
/// The values of the prelude's `AddressSpace`, which is the third argument of a `Ptr`.
enum class AddressSpace : uint8_t { Device = 1, Function = 2, GroupShared = 3 };

/// `T*`
Type makePointerType(Context& context, Type pointee);
Type makeConjunction(const Site& site, SourceLoc loc, Type first, Type second);
/// Orders a matrix, or the matrices of an array.
Type withMatrixOrder(Context& context, Type type, MatrixOrder order);

} // namespace argot::sema
