// Reflects types and attributes, apart from where anything is bound.
#pragma once

#include "argot/reflection.hpp"
#include "binding/program.h"

namespace argot::reflection {

/// The type that the application sees: an enum's integer, an `Atomic`'s value, a descriptor handle's two words.
sema::Type apparentType(sema::Context& context, sema::Type type);
/// Everything but members and sizes.
Type outlineOf(sema::Context& context, sema::Type type);
/// A type without resources, as it lies in memory. Without rules, it has no sizes and its fields no bindings.
Type describeData(sema::Context& context, sema::Type type, std::optional<layout::Rules> rules);
/// The bytes that a type takes at an offset; nothing if it takes none.
std::optional<Binding> bytesOf(sema::Context& context, sema::Type type, layout::Rules rules, uint64_t offset);
/// Adds the size in bytes, the alignment and the stride.
void addExtent(sema::Context& context, Type& described, sema::Type type, layout::Rules rules);

/// A variable with the name and the attributes of a declaration.
Variable variableFor(sema::Context& context, ast::Decl& decl);
/// Those that the program declares itself.
std::vector<Attribute> attributesOf(sema::Context& context, ast::Decl& decl);

} // namespace argot::reflection
