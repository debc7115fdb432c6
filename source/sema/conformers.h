// The types that an interface-typed value in memory may have, and the format of such a value.
#pragma once

#include "sema/context.h"

namespace argot::sema {

struct Conformer {
    Type type;
    /// The number by which the application names the type, if it has chosen one.
    std::optional<uint32_t> id;
};

/// Takes conformances written as `Type:Interface` or `Type:Interface=id`, whose names `modules` must see.
void linkConformances(Context& context, View<Module*> modules, View<std::string> conformances);
/// Those that were linked, then the exported types that conform.
std::vector<Conformer> linkedConformers(Context& context, Type interface);
/// Records that the program converts a value to an interface type, which must then have room for it.
void noteErasure(Context& context, Type type, Type interface);

/// How many bytes of a conformer a value in memory holds: `[anyValueSize]`, or else those of the largest.
uint64_t payloadSize(Context& context, Type interface);
/// What memory holds for a value of a dynamic type: a `uint2` that is reserved, a `uint2` that starts with the id of
/// the conformer, and, unless it is empty, a struct of the words of the payload.
Type storedTypeOf(Context& context, Type type);
/// A part of the type, or the type itself, that has no bytes to copy; null if there is none.
Type findOpaquePart(Context& context, Type type);

} // namespace argot::sema
