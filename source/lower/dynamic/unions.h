// Values of dynamic types, as tagged unions.
//
// A union is a struct of a tag and of slots that its variants share. A slot has the type of the scalars that it holds,
// so that nothing is reinterpreted and a derivative can follow a float through it. The tag is the id of a variant of
// the interface; a value of an associated type has the tag of the value that it came from.
//
// A place of kind `Converted` whose base has a concrete type is a value that has not been made a union yet.
#pragma once

#include "lower/dynamic/families.h"

namespace argot::lower {

Inst* unionType(Lowering& lowering, Type type);
/// Whether the type is dynamic, or an aggregate with a dynamic part.
bool containsUnion(Lowering& lowering, Type type);

/// The union of type `type` for a value whose interface has the type `root`.
Inst* makeUnion(Frame& frame, Type type, Type root, Inst* value);
/// The contents of a union of type `type` whose interface is known to have the type `root`.
Inst* readUnion(Frame& frame, Type type, Type root, Inst* value);

/// Evaluates `body` for the variant with the tag. A tag that none has chooses the last. Null if `type` is void.
Inst* switchOnTag(Frame& frame, Inst* tag, const Variants& variants, Inst* type,
                  FunctionRef<Inst*(const Variant&)> body);

/// Converts a value to a dynamic type that its own type conforms to.
Inst* eraseValue(Frame& frame, Inst* value, Type from, Type to);
/// Between a type and the same with a variant in place of an interface, given that the interface has the type `root`.
Inst* narrowValue(Frame& frame, Inst* value, Type from, Type to, Type root);
Inst* widenValue(Frame& frame, Inst* value, Type from, Type to, Type root);

} // namespace argot::lower
