#include "lower/autodiff/differentials.h"

#include "ir/arithmetic.h"
#include "ir/derivatives.h"
#include "lower/types.h"
#include "sema/autodiff/differential_types.h"
#include "sema/declarations.h"
#include "sema/existentials.h"
#include "sema/scopes.h"

namespace argot::lower {
namespace {

bool hasFields(Type type, const Inst* lowered) {
    return lowered->op == Op::TypeStruct && (type->is(TermKind::Pack) || type->refersTo(ast::DeclKind::Struct));
}

/// A value of interface type is its own differential, so the two differ only in the members that have no tangent.
/// Those are taken from `rest`, or are zero.
Inst* reshape(ir::Builder& builder, Inst* value, Inst* primalType, Inst* type, Inst* rest) {
    if (value->type == type) return value;
    const bool isStruct = type->op == Op::TypeStruct;
    uint32_t next = 0;
    return ir::mapParts(builder, type, {value, rest ? rest : ir::zeroTangent(builder, type)}, [&](Insts parts) {
        const uint32_t index = isStruct ? next++ : 0;
        return ir::partTangentType(builder.module, primalType, index)
                   ? reshape(builder, parts[0], ir::partOf(primalType, index), ir::partOf(type, index), parts[1])
                   : parts[1];
    });
}

/// A type without differentiable fields has no tangent, in which its differential could travel.
void requireNothingToCarry(Frame& frame, Type primal) {
    const Type differential = sema::differentialOf(frame.context(), primal);
    const auto hasTangent = [&](Type type) {
        return ir::tangentType(frame.module(), lowerType(frame.lowering, type)) != nullptr;
    };
    if (differential && !hasTangent(primal) && hasTangent(differential))
        frame.lowering.fail(frame.builder.loc, diag::notSupportedYet,
                            "a 'Differential' that belongs to no field of '" + toText(primal) + "'");
}

Inst* structDifferential(Frame& frame, Type primal, Inst* tangent, Inst* value) {
    sema::Context& context = frame.context();
    ir::Builder& builder = frame.builder;
    const Type type = sema::differentialOf(context, primal);
    Inst* lowered = lowerType(frame.lowering, type);
    if (!hasFields(type, lowered)) return zeroDifferential(frame, primal);
    InstList parts(lowered->operandCount, nullptr);
    const Terms fields = sema::fieldTypesOf(context, primal);
    for (uint32_t i = 0; i < fields.size(); ++i)
        if (const std::optional<uint32_t> target = sema::differentialFieldOf(context, primal, i)) {
            const bool hasTangent = ir::partTangentType(frame.module(), lowerType(frame.lowering, primal), i);
            Inst* part = toDifferential(frame, fields[i], hasTangent ? builder.extract(tangent, i) : nullptr,
                                        value ? builder.extract(value, i) : nullptr);
            parts[*target] = ir::addTangents(builder, parts[*target], part);
        }
    if (sema::isPreludeType(primal, "Optional"_n))
        parts[1] = value ? builder.extract(value, 1) : frame.module().boolConstant(true);
    for (uint32_t i = 0; i < parts.size(); ++i)
        if (!parts[i]) parts[i] = ir::zeroTangent(builder, lowered->operand(i));
    return builder.construct(lowered, parts);
}

} // namespace

void prepareTangents(Lowering& lowering) {
    lowering.module.isDifferentiableMember = [&context = lowering.context](const ir::Struct& type, size_t index) {
        const auto* origin = static_cast<Type>(type.origin);
        return sema::isDynamic(origin) ? sema::differentialOf(context, origin) != nullptr
                                       : sema::carriesDerivative(context, origin, index);
    };
}

Inst* toTangent(Frame& frame, Type primal, Inst* differential) {
    sema::Context& context = frame.context();
    ir::Builder& builder = frame.builder;
    Inst* lowered = lowerType(frame.lowering, primal);
    Inst* type = ir::tangentType(frame.module(), lowered);
    if (!type) requireNothingToCarry(frame, primal);
    if (!type || differential->type == type) return type ? differential : nullptr;
    if (primal->is(TermKind::Array))
        return ir::mapParts(builder, type, {differential},
                            [&](Insts parts) { return toTangent(frame, primal->argument(0), parts[0]); });
    if (!hasFields(primal, lowered)) return reshape(builder, differential, lowered, type, nullptr);
    InstList parts;
    const Terms fields = sema::fieldTypesOf(context, primal);
    for (uint32_t i = 0; i < fields.size(); ++i) {
        const std::optional<uint32_t> source = sema::differentialFieldOf(context, primal, i);
        Inst* part = source ? toTangent(frame, fields[i], builder.extract(differential, *source)) : nullptr;
        parts.push(part ? part : ir::zeroTangent(builder, type->operand(i)));
    }
    return builder.construct(type, parts);
}

Inst* toDifferential(Frame& frame, Type primal, Inst* tangent, Inst* value) {
    if (!tangent) {
        requireNothingToCarry(frame, primal);
        return zeroDifferential(frame, primal);
    }
    Inst* type = lowerType(frame.lowering, sema::differentialOf(frame.context(), primal));
    Inst* lowered = lowerType(frame.lowering, primal);
    if (tangent->type == type) return tangent;
    if (hasFields(primal, lowered)) return structDifferential(frame, primal, tangent, value);
    if (!primal->is(TermKind::Array)) return reshape(frame.builder, tangent, lowered, type, value);
    return ir::mapParts(frame.builder, type, {tangent, value ? value : tangent}, [&](Insts parts) {
        return toDifferential(frame, primal->argument(0), parts[0], value ? parts[1] : nullptr);
    });
}

Inst* zeroDifferential(Frame& frame, Type primal) {
    return ir::zeroTangent(frame.builder, lowerType(frame.lowering, sema::differentialOf(frame.context(), primal)));
}

Inst* addDifferentials(Frame& frame, Type primal, Inst* first, Inst* second) {
    prepareTangents(frame.lowering);
    const Type type = sema::differentialOf(frame.context(), primal);
    Inst* left = toTangent(frame, type, first);
    return toDifferential(frame, type, ir::addTangents(frame.builder, left, toTangent(frame, type, second)), first);
}

} // namespace argot::lower
