// Values of interface type, and tests of what type a value has. `dynamic/` holds their representation and dispatch.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Whether the place is a value of interface type whose concrete type, that of its `base`, is still known.
inline bool isErased(const Place& place) {
    return place.kind == Place::Converted && sema::isExistential(place.type);
}

/// Gives a value the interface type `type`.
Place lowerErase(Frame& frame, const Place& value, Type type);
/// An `Erase` expression, which may also open a value.
Place lowerErase(Frame& frame, const Expr& erasure);
/// Gives a local of interface type its first value, whose concrete type stays known unless it is reassigned.
void bindInterfaceLocal(Frame& frame, const ast::VarDecl& local, const Place& value);
/// `is` or `as`.
Inst* lowerTypeTest(Frame& frame, const Expr& test);

} // namespace argot::lower
