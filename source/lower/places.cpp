#include "lower/places.h"

#include "lower/calls.h"
#include "lower/conversions.h"
#include "lower/dynamic/stored.h"
#include "lower/existentials.h"
#include "lower/parameters.h"
#include "lower/types.h"
#include "sema/conformers.h"
#include "sema/declarations.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

/// SPIR-V has no vectors of one, so such a vector is its own element.
bool isOneVector(Type type) {
    return type->is(TermKind::Vector) && type->argument(1)->value == 1;
}

Place retyped(Place place, Type type) {
    place.type = type;
    return place;
}

Place partOf(Frame& frame, const Place& base, Inst* index, Type type) {
    if (base.kind == Place::Value) return Place::of(type, frame.builder.index(base.value, index));
    return {Place::Part, type, index, frame.keep(base)};
}

Place componentOf(Frame& frame, const Place& swizzle, uint32_t position) {
    const Place& base = *swizzle.base;
    const uint32_t component = swizzle.swizzle->component(position);
    ir::Module& module = frame.module();
    if (base.type->is(TermKind::Pack)) return fieldOf(frame, base, component, base.type->argument(component));
    if (base.type->is(TermKind::Vector))
        return elementOf(frame, base, module.uintConstant(component), base.type->argument(0));
    if (!base.type->is(TermKind::Matrix)) return base;
    const Place row = elementOf(frame, base, module.uintConstant(component / 4),
                                frame.context().terms.vector(base.type->argument(0), base.type->argument(2)));
    return elementOf(frame, row, module.uintConstant(component % 4), base.type->argument(0));
}

Inst* loadSwizzle(Frame& frame, const Place& place) {
    const uint32_t count = place.swizzle->index;
    if (count == 1) return load(frame, componentOf(frame, place, 0));
    Place whole = place;
    whole.base = frame.keep(snapshot(frame, *place.base));
    Inst* type = lowerType(frame.lowering, place.type);
    Inst* vector = whole.base->value;
    const bool shuffles = vector && vector->type->op == Op::TypeVector;
    InstList operands;
    if (shuffles) operands = {vector, vector};
    for (uint32_t i = 0; i < count; ++i)
        operands.push(shuffles ? frame.module().literal(place.swizzle->component(i))
                               : load(frame, componentOf(frame, whole, i)));
    if (type->op == Op::TypeStruct)
        return frame.builder.construct(type, {frame.builder.construct(type->operand(0), operands)});
    return frame.builder.emit(shuffles ? Op::VectorShuffle : Op::CompositeConstruct, type, operands);
}

/// Components are stored one by one, so that another invocation may write the others.
void storeSwizzle(Frame& frame, const Place& place, Inst* value) {
    const uint32_t count = place.swizzle->index;
    if (value->type->op == Op::TypeStruct) value = frame.builder.extract(value, 0);
    for (uint32_t i = 0; i < count; ++i)
        store(frame, componentOf(frame, place, i), count == 1 ? value : frame.builder.extract(value, i));
}

/// Changes a copy of the whole, and writes that back.
void storeThroughCopy(Frame& frame, const Place& place, Inst* value) {
    const Place* outermost = &place;
    while (outermost->kind == Place::Part || outermost->kind == Place::Swizzle) {
        if (outermost != &place && outermost->kind == Place::Swizzle) break;
        outermost = outermost->base;
    }
    const Place copy = Place::at(outermost->type, frame.builder.spill(load(frame, *outermost)));
    const auto rebase = [&](const Place& part, const auto& self) -> Place {
        if (&part == outermost) return copy;
        Place moved = part;
        moved.base = frame.keep(self(*part.base, self));
        return moved;
    };
    store(frame, rebase(place, rebase), value);
    store(frame, *outermost, load(frame, copy));
}

} // namespace

Inst* rootPointerOf(const Place& place) {
    const Place* root = &place;
    while (root->kind == Place::Part) root = root->base;
    return root->kind == Place::Pointer ? root->value : nullptr;
}

Inst* addressOf(Frame& frame, const Place& place) {
    if (place.kind == Place::Swizzle && place.swizzle->index == 1)
        return addressOf(frame, componentOf(frame, place, 0));
    Inst* root = rootPointerOf(place);
    if (!root || place.kind == Place::Pointer) return root;
    InstList indices;
    for (const Place* part = &place; part->kind == Place::Part; part = part->base) indices.push(part->value);
    std::reverse(indices.begin(), indices.end());
    return frame.builder.accessChain(root, indices);
}

Inst* load(Frame& frame, const Place& place) {
    switch (place.kind) {
    case Place::Value: return place.value;
    case Place::Swizzle: return loadSwizzle(frame, place);
    case Place::Accessor: return load(frame, callAccessor(frame, place, "get"_n, nullptr));
    case Place::Converted: return convertValue(frame, load(frame, *place.base), place.base->type, place.type);
    case Place::Parameter: return loadParameter(frame, place);
    case Place::Parts: {
        InstList values;
        // A part without a value is an empty struct in the type of the whole.
        for (const Place& part : place.parts) {
            Inst* value = load(frame, part);
            values.push(value ? value : frame.module().zero(frame.module().tupleType({})));
        }
        return frame.builder.construct(lowerType(frame.lowering, place.type), values);
    }
    case Place::Pointer:
    case Place::Part: break;
    }
    Inst* pointer = addressOf(frame, place);
    if (!pointer) return frame.builder.index(load(frame, *place.base), place.value);
    Inst* value = frame.builder.load(pointer);
    return ir::storageOf(pointer->type) == spv::StorageClass::Function ? value : fromMemory(frame, value, place.type);
}

void store(Frame& frame, const Place& place, Inst* value) {
    switch (place.kind) {
    case Place::Accessor: callAccessor(frame, place, "set"_n, value); return;
    case Place::Converted: return store(frame, *place.base, convertValue(frame, value, place.type, place.base->type));
    case Place::Swizzle:
        return rootPointerOf(*place.base) || place.base->kind == Place::Parts ? storeSwizzle(frame, place, value)
                                                                              : storeThroughCopy(frame, place, value);
    case Place::Parts:
        for (uint32_t i = 0; i < place.parts.size(); ++i) store(frame, place.parts[i], frame.builder.extract(value, i));
        return;
    case Place::Value:
    case Place::Parameter: frame.lowering.fail(frame.builder.loc, diag::notAssignable);
    case Place::Pointer:
    case Place::Part: break;
    }
    Inst* pointer = addressOf(frame, place);
    if (pointer)
        frame.builder.store(pointer, toMemory(frame, value, place.type, ir::pointeeOf(pointer->type)));
    else
        storeThroughCopy(frame, place, value);
}

Place snapshot(Frame& frame, const Place& place) {
    if (isErased(place)) return lowerErase(frame, *place.base, place.type);
    if (place.kind != Place::Parts) return Place::of(place.type, load(frame, place));
    PlaceList values;
    for (const Place& part : place.parts) values.push(snapshot(frame, part));
    return packOf(frame, place.type, values);
}

Place contentsOf(Frame& frame, Inst* block, Type contents) {
    const Place whole = Place::at(contents, block);
    return isWrappedInBlock(contents) ? partOf(frame, whole, frame.module().uintConstant(0), contents) : whole;
}

Place fieldOf(Frame& frame, const Place& base, uint32_t index, Type type) {
    if (base.kind == Place::Parts) return base.parts[index];
    if (base.kind == Place::Parameter && base.parameter->kind != binding::Parameter::Resource)
        return partOfParameter(frame, base, index, nullptr);
    // In memory, an optional interface-typed value has no separate fields.
    if (const Inst* root = sema::storedInterfaceOf(base.type) ? rootPointerOf(base) : nullptr;
        root && ir::storageOf(root->type) != spv::StorageClass::Function)
        return fieldOf(frame, snapshot(frame, base), index, type);
    if (sema::isBuffer(base.type))
        return isResourceGroup(frame.lowering, base.type) ? retyped(base, type)
                                                          : contentsOf(frame, load(frame, base), type);
    return partOf(frame, base, frame.module().uintConstant(index), type);
}

Place elementOf(Frame& frame, const Place& base, Inst* index, Type type) {
    if (base.kind == Place::Parameter) return partOfParameter(frame, base, 0, index);
    if (base.kind == Place::Parts && index->op == Op::Constant && index->value < base.parts.size())
        return base.parts[index->value];
    if (isOneVector(base.type)) return retyped(base, type);
    if (base.kind == Place::Swizzle && base.swizzle->index > 1 && index->op == Op::Constant &&
        index->value < base.swizzle->index)
        return componentOf(frame, base, static_cast<uint32_t>(index->value));
    if (base.type->is(TermKind::Array) && base.type->arguments.back() == frame.context().terms.integer(0))
        return Place::at(type, frame.builder.variable(lowerType(frame.lowering, type)));
    return partOf(frame, base, index, type);
}

Place packOf(Frame& frame, Type type, Places elements) {
    return {.kind = Place::Parts, .type = type, .parts = frame.module().arena.copy(elements)};
}

PlaceList partsOf(Frame& frame, const Place& pack) {
    PlaceList parts;
    for (uint32_t i = 0; i < pack.type->arguments.size(); ++i)
        parts.push(fieldOf(frame, pack, i, pack.type->argument(i)));
    return parts;
}

} // namespace argot::lower
