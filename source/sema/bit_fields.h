// Bit fields. Neighbours share a hidden integer field, and each is reached through a subscript that the prelude gives
// that integer.
#pragma once

#include "sema/context.h"

namespace argot::sema {

inline bool isBitField(const ast::Decl& field) {
    return field.attribute("__bits"_n);
}
/// Places a bit field of a struct, adding a hidden field unless the last one has room.
void addBitField(const Site& site, ast::ContainerDecl& owner, ast::VarDecl& field);
Expr* accessBitField(const Site& site, SourceLoc loc, Expr* object, ast::VarDecl& field);

} // namespace argot::sema
