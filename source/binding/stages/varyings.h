// The inputs and outputs of a stage, taken apart into what has a location or is a system value.
#pragma once

#include "binding/stages/system_values.h"
#include "sema/context.h"

namespace argot::binding {

struct Varying {
    enum Kind : uint8_t {
        Located,  ///< Numbers, or arrays of them.
        System,   ///< `system` says which.
        Ignored,  ///< A system value that this stage cannot see.
        Struct,   ///< A child for each field.
        Array,    ///< Of structs; one child. Each of its fields is an array of its own.
        Vertices, ///< One child for all the vertices or primitives of a patch, a mesh or a geometry shader's input.
        Stream,   ///< One child, the vertex that a geometry shader emits.
    };
    enum Qualifier : uint16_t {
        Flat = 1U << 0,
        NoPerspective = 1U << 1,
        Centroid = 1U << 2,
        Sample = 1U << 3,
        PerVertex = 1U << 4,
        PerPrimitive = 1U << 5,
        Patch = 1U << 6,
        Invariant = 1U << 7,
    };

    Kind kind = Located;
    bool isOutput = false;
    uint16_t qualifiers = 0;
    sema::Type type = nullptr;
    ast::Decl* decl = nullptr;
    const Varying* parent = nullptr;
    std::span<Varying> children;
    /// Of an `Array` or of `Vertices`.
    uint32_t count = 0;

    std::optional<uint32_t> writtenLocation;
    uint32_t offset = 0; ///< In locations, from the start of its parent.
    uint32_t location = 0;
    uint32_t locationCount = 0;

    Name semantic; ///< In capitals, without its index.
    uint32_t semanticIndex = 0;
    const SystemValue* system = nullptr;
    /// Clip distances share one array, as do cull distances: where this one starts, and the size of the whole.
    uint32_t firstElement = 0;
    uint32_t elementCount = 0;
};

/// Completes a root that has its direction, type, declaration and the qualifiers that its position implies. With a
/// `count`, `element` is the type of one of that many vertices or primitives; without, of a stream's vertex if it is
/// given. Reports what the stage cannot have.
void describeVarying(sema::Context& context, Stage stage, Varying& root, sema::Type element = nullptr);
/// Numbers the roots of one direction: first those whose location is written, then the rest in order.
void assignLocations(View<Varying*> roots);

/// How many scalars a system value of this type has.
uint32_t scalarCountOf(sema::Context& context, sema::Type type);

template <class Visit>
void forEachLeaf(Varying& varying, const Visit& visit) {
    if (varying.kind < Varying::Struct) visit(varying);
    for (Varying& child : varying.children) forEachLeaf(child, visit);
}

} // namespace argot::binding
