// The types that the values of each interface type have in one program.
//
// Lowering finds them as it goes, but needs them all to represent a value. If it finds one too late, it goes on only to
// find the rest, and the program is then lowered a second time.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// One of the types in the family of an interface.
struct Variant {
    Type type;
    uint32_t id;
};
using Variants = std::vector<Variant>;

void addVariant(Lowering& lowering, Type interface, Type type);
/// Adds the types that an application may put into memory or name by their ids.
void addLinkedVariants(Lowering& lowering, Type interface);
/// Those known so far, in the order in which they were found.
Variants variantsOf(Lowering& lowering, Type interface);
std::optional<uint32_t> idOf(Lowering& lowering, Type interface, Type type);
/// Calls `action`, from the work list, for each variant that is added from now on.
void watchVariants(Lowering& lowering, Type interface, std::function<void(Type)> action);
/// Reports an error at the end if the family is still empty.
void requireVariants(Lowering& lowering, Type interface, SourceLoc loc);
/// Records a call that switches on the variants, of which there must be some.
void noteDispatch(Lowering& lowering, Type interface, SourceLoc loc);
/// What a dynamic type, which may be an associated one, is when its interface has the type `root`.
Type variantType(Lowering& lowering, Type type, Type root);

/// Ends a round of lowering, and tells whether its result stands.
bool settleFamilies(Lowering& lowering);

} // namespace argot::lower
