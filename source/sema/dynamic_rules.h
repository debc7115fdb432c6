// The errors that belong to interface-typed values, `dyn` interfaces and COM interfaces.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// For a declaration whose signature is checked.
void checkDynamicRules(Context& context, ast::Decl& decl);
/// For `{}` as a value of this type.
void checkDefaultable(const Site& site, SourceLoc loc, Type type);
/// For `is` or `as` on a value.
void checkTypeTestOperands(const Site& site, SourceLoc loc, Type subject, Type wanted);

/// The interface type that a value of this type is or holds, in arrays and fields at any depth; null if there is none.
Type findInterfacePart(Context& context, Type type);

} // namespace argot::sema
