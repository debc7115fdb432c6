#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The arguments of an attribute of `decl` from position `first` on, as types and constants in its scope.
Terms attributeTerms(Context& context, ast::Decl& decl, const ast::Attribute& attribute, size_t first = 0);
/// An integer argument of the first of the named attributes that `decl` has.
std::optional<uint32_t> attributeInteger(Context& context, ast::Decl& decl, View<Name> names, size_t position = 0);

} // namespace argot::sema
