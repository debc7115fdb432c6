#include "lower/dynamic/stored.h"

#include "ir/arithmetic.h"
#include "lower/bytes.h"
#include "lower/dynamic/unions.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/conformers.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/existentials.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

enum StoredField : uint32_t { Reserved, Id, Payload };

struct Converters : Component {
    Map<std::pair<const Inst*, const Inst*>, ir::Function*> functions;
};

/// Calls the one function from the type of `value` to `result`, which `body` defines.
Inst* callConverter(Frame& frame, Name name, Inst* value, Inst* result, FunctionRef<Inst*(Frame&, Inst*)> body) {
    ir::Function*& slot = frame.lowering.state<Converters>().functions[{value->type, result}];
    if (slot) return frame.builder.call(*slot, {value});
    ir::Function& function = *(slot = frame.module().createFunction(name, result, {value->type}));
    function.loc = frame.builder.loc;
    function.mustInline = result->has(ir::HasHandle) || value->type->has(ir::HasHandle);
    ir::Builder builder(frame.module(), function);
    Frame inner{frame.lowering, builder};
    builder.add(Op::ReturnValue, nullptr, {body(inner, function.body->parameters.values[0])});
    return frame.builder.call(function, {value});
}

Type requireInterface(Frame& frame, Type type) {
    if (const Type interface = sema::storedInterfaceOf(type)) return interface;
    frame.lowering.fail(frame.builder.loc, diag::invalidStorage, "'" + toText(type) + "'", "plain bytes");
}

/// A variant that holds a resource never comes from bytes.
Variants plainVariants(Lowering& lowering, Type interface) {
    addLinkedVariants(lowering, interface);
    Variants variants = variantsOf(lowering, interface);
    std::erase_if(variants,
                  [&](const Variant& variant) { return sema::findOpaquePart(lowering.context, variant.type); });
    return variants;
}

void requireRoom(Frame& frame, Type interface, Type type) {
    const uint64_t size = sema::layoutOf(frame.context(), type, layout::Rules::Scalar).extent.size;
    if (const uint64_t room = sema::payloadSize(frame.context(), interface); size > room)
        frame.lowering.fail(frame.builder.loc, diag::conformerTooLarge, type, size, interface, room);
}

Inst* fromBytes(Frame& frame, Type type, Inst* id, const Place& bytes) {
    const Variants variants = plainVariants(frame.lowering, type);
    return switchOnTag(frame, id, variants, lowerType(frame.lowering, type), [&](const Variant& variant) {
        return makeUnion(frame, type, variant.type, reinterpretValue(frame, bytes, variant.type));
    });
}

/// Converts the parts of an aggregate between its logical and its laid-out type.
Inst* convertParts(Frame& frame, Inst* value, Type type, Inst* target, FunctionRef<Inst*(Inst*, Type, Inst*)> convert) {
    if (type->is(TermKind::Array))
        return ir::mapParts(frame.builder, target, {value}, [&](Insts elements) {
            return convert(elements[0], type->argument(0), target->operand(0));
        });
    InstList parts;
    for (const Type field : sema::fieldTypesOf(frame.context(), type)) {
        const auto index = static_cast<uint32_t>(parts.size());
        parts.push(convert(frame.builder.extract(value, index), field, target->operand(index)));
    }
    return frame.builder.construct(target, parts);
}

Inst* packInterface(Frame& frame, Type type, Inst* value) {
    Lowering& lowering = frame.lowering;
    const Type stored = sema::storedTypeOf(lowering.context, type);
    Inst* result = lowerType(lowering, stored);
    requireVariants(lowering, type, frame.builder.loc);
    return callConverter(frame, "pack"_n, value, result, [&](Frame& inner, Inst* whole) {
        ir::Builder& builder = inner.builder;
        Inst* tag = builder.extract(whole, 0);
        InstList fields{builder.module.zero(result->operand(Reserved)),
                        builder.construct(result->operand(Id), {tag, builder.module.uintConstant(0)})};
        const Variants variants = variantsOf(lowering, type);
        for (const Variant& variant : variants) {
            if (const Type part = sema::findOpaquePart(lowering.context, variant.type))
                lowering.fail(builder.loc, diag::conformerNotPlain, variant.type, part, type);
            requireRoom(inner, type, variant.type);
        }
        if (result->operandCount > Payload)
            fields.push(switchOnTag(inner, tag, variants, result->operand(Payload), [&](const Variant& variant) {
                return reinterpretValue(inner, Place::of(variant.type, readUnion(inner, type, variant.type, whole)),
                                        stored->argument(Payload));
            }));
        return builder.construct(result, fields);
    });
}

Inst* unpackInterface(Frame& frame, Type type, Inst* stored) {
    const Variants variants = plainVariants(frame.lowering, type);
    return callConverter(frame, "unpack"_n, stored, lowerType(frame.lowering, type), [&](Frame& inner, Inst* whole) {
        for (const Variant& variant : variants) requireRoom(inner, type, variant.type);
        const Terms fields = sema::storedTypeOf(inner.context(), type)->arguments;
        // Without a payload every variant is empty, so any bytes will do.
        const Place bytes =
            Place::of(fields.back(), inner.builder.extract(whole, static_cast<uint32_t>(fields.size() - 1)));
        return fromBytes(inner, type, inner.builder.extract(inner.builder.extract(whole, Id), 0), bytes);
    });
}

bool hasOwnFormat(Type type) {
    return sema::isDynamic(type) || sema::storedInterfaceOf(type);
}

} // namespace

Type dynamicTypeOf(const Inst* type) {
    const auto* origin =
        static_cast<Type>(type->op == Op::TypeStruct ? static_cast<const ir::Struct*>(type)->origin : nullptr);
    return origin && hasOwnFormat(origin) ? origin : nullptr;
}

Inst* packUnion(Frame& frame, Type type, Inst* value) {
    ir::Builder& builder = frame.builder;
    const Type interface = requireInterface(frame, type);
    if (interface == type) return packInterface(frame, type, value);
    Inst* stored = lowerType(frame.lowering, sema::storedTypeOf(frame.context(), type));
    const auto present = [&] { return packInterface(frame, interface, builder.extract(value, 0)); };
    const auto absent = [&] {
        InstList fields;
        for (Inst* field : stored->operands()) fields.push(frame.module().zero(field));
        fields[Id] = builder.construct(stored->operand(Id),
                                       {frame.module().uintConstant(sema::absentId), frame.module().uintConstant(0)});
        return builder.construct(stored, fields);
    };
    return builder.choose(builder.extract(value, 1), stored, present, absent);
}

Inst* unpackUnion(Frame& frame, Type type, Inst* stored) {
    ir::Builder& builder = frame.builder;
    const Type interface = requireInterface(frame, type);
    Inst* value = unpackInterface(frame, interface, stored);
    if (interface == type) return value;
    Inst* hasValue = ir::binary(builder, Operator::NotEqual, builder.extract(builder.extract(stored, Id), 0),
                                frame.module().uintConstant(sema::absentId));
    return builder.construct(lowerType(frame.lowering, type), {value, hasValue});
}

Inst* fromMemory(Frame& frame, Inst* laidOut, Type type) {
    Lowering& lowering = frame.lowering;
    Inst* logical = lowerType(lowering, type);
    if (laidOut->type == logical || !lowering.hasUnions || !containsUnion(lowering, type))
        return frame.builder.relayout(laidOut, logical);
    if (!hasOwnFormat(type))
        return convertParts(frame, laidOut, type, logical,
                            [&](Inst* part, Type partType, Inst*) { return fromMemory(frame, part, partType); });
    return unpackUnion(
        frame, type, frame.builder.relayout(laidOut, lowerType(lowering, sema::storedTypeOf(lowering.context, type))));
}

Inst* toMemory(Frame& frame, Inst* value, Type type, Inst* laidOut) {
    if (value->type == laidOut || !frame.lowering.hasUnions || !containsUnion(frame.lowering, type))
        return frame.builder.relayout(value, laidOut);
    if (hasOwnFormat(type)) return frame.builder.relayout(packUnion(frame, type, value), laidOut);
    return convertParts(frame, value, type, laidOut, [&](Inst* part, Type partType, Inst* target) {
        return toMemory(frame, part, partType, target);
    });
}

Inst* createDynamicObject(Frame& frame, Type type, Inst* id, const Place& bytes) {
    if (!sema::isExistential(type)) frame.lowering.fail(frame.builder.loc, diag::expectedInterface, type);
    Inst* result = fromBytes(frame, type, id, snapshot(frame, bytes));
    requireVariants(frame.lowering, type, frame.builder.loc);
    return result;
}

} // namespace argot::lower
