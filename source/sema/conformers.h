// The types that an interface-typed value in memory may have, and the format of such a value.
#pragma once

#include "sema/scopes.h"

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
/// The interface whose format a type has in memory, or null. That is an interface itself, or an `Optional` of one,
/// whose id is `absentId` if it has no value.
inline Type storedInterfaceOf(Type type) {
    if (isPreludeType(type, "Optional"_n)) type = type->argument(0);
    return isExistential(type) ? type : nullptr;
}
constexpr uint32_t absentId = ~0U;
/// What memory holds for such a type: a `uint2` that is reserved, a `uint2` that starts with the id of
/// the conformer, and, unless it is empty, a struct of the words of the payload.
Type storedTypeOf(Context& context, Type type);
/// A part of the type, or the type itself, that has no bytes to copy; null if there is none.
Type findOpaquePart(Context& context, Type type);

} // namespace argot::sema
