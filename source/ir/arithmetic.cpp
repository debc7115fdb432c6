#include "ir/arithmetic.h"

#include "ir/opcodes.h"

namespace argot::ir {
namespace {

bool hasCooperativeForm(Operator op, const Inst* type) {
    if (op == Operator::Multiply && type->op == Op::TypeCooperativeMatrixNV) return false;
    return (op >= Operator::Add && op <= Operator::Divide) || op == Operator::Negate ||
           (!isCooperativeMatrix(type) && (isBitwise(op) || isShift(op) || op == Operator::Complement));
}

/// The scalar that all the elements of a vector are built from, or null.
Inst* splatted(Inst* vector) {
    if ((vector->op != Op::CompositeConstruct && vector->op != Op::ConstantComposite) ||
        !isScalar(vector->operand(0)->type))
        return nullptr;
    return std::equal(vector->operands().begin() + 1, vector->operands().end(), vector->operands().begin())
               ? vector->operand(0)
               : nullptr;
}

Inst* operate(Builder& builder, Operator op, Insts operands) {
    Module& module = builder.module;
    Inst* type = operands[0]->type;
    const ScalarKind kind = kindOf(type);
    Inst* result = isComparison(op) ? module.withScalar(type, ScalarKind::Bool) : type;
    if (hasRows(type) || (isCooperative(type) && (!hasCooperativeForm(op, type) || isStorageFloat(kind))))
        return mapParts(builder, result, operands, [&](Insts parts) { return operate(builder, op, parts); });
    const Op opcode = opcodeFor(op, kind);
    if (isStorageFloat(kind) || opcode == Op::Nop) {
        // Computed in a type that has the operator.
        const ScalarKind wider = isLogical(op) || op == Operator::Not ? ScalarKind::Bool
                                 : isFloat(kind)                      ? ScalarKind::Float
                                                                      : ScalarKind::Int32;
        InstList widened;
        for (Inst* operand : operands) widened.push(convert(builder, operand, module.withScalar(operand->type, wider)));
        return wider == kind ? module.undefined(result) : convert(builder, operate(builder, op, widened), result);
    }
    for (size_t side = 0; side < 2 && opcode == Op::FMul && type->op == Op::TypeVector &&
                          !(isConstant(operands[0]) && isConstant(operands[1]));
         ++side)
        if (Inst* scalar = splatted(operands[1 - side]))
            return builder.add(Op::VectorTimesScalar, type, {operands[side], scalar});
    return builder.emit(opcode, result, operands);
}

Inst* convertBool(Builder& builder, Inst* value, Inst* type) {
    Module& module = builder.module;
    const ScalarKind to = kindOf(type);
    if (to == ScalarKind::Bool) return binary(builder, Operator::NotEqual, value, module.zero(value->type));
    return select(builder, value, splat(builder, module.constant(to, convertScalar(ScalarKind::Bool, to, 1)), type),
                  module.zero(type));
}

/// The type that a conversion must pass through, if SPIR-V cannot do it in one step.
std::optional<ScalarKind> stepBetween(ScalarKind from, ScalarKind to) {
    if (isInteger(from) && isInteger(to)) {
        // Sign extension may give any integer type; zero extension only an unsigned one.
        return bitWidth(from) != bitWidth(to) && isUnsigned(from) && isSigned(to)
                   ? std::optional(integerKind(bitWidth(to), false))
                   : std::nullopt;
    }
    const bool isOdd = isStorageFloat(from) || isStorageFloat(to);
    return isOdd && from != ScalarKind::Float && to != ScalarKind::Float ? std::optional(ScalarKind::Float)
                                                                         : std::nullopt;
}

} // namespace

Inst* unary(Builder& builder, Operator op, Inst* operand) {
    return op == Operator::Plus ? operand : operate(builder, op, {operand});
}

Inst* binary(Builder& builder, Operator op, Inst* left, Inst* right) {
    if (isShift(op) && kindOf(right->type) == ScalarKind::Bool)
        right = convert(builder, right, builder.module.withScalar(right->type, ScalarKind::Int32));
    return operate(builder, op, {left, right});
}

Inst* select(Builder& builder, Inst* condition, Inst* first, Inst* second) {
    Inst* type = first->type;
    if (hasRows(condition->type) || isCooperative(condition->type))
        return mapParts(builder, type, {condition, first, second},
                        [&](Insts parts) { return select(builder, parts[0], parts[1], parts[2]); });
    if (!isScalar(type) && type->op != Op::TypeVector)
        return builder.choose(
            condition, type, [&] { return first; }, [&] { return second; });
    if (condition->op != Op::Constant && isScalar(condition->type) && builder.module.version < 14)
        condition = splat(builder, condition, builder.module.withScalar(type, ScalarKind::Bool));
    if (!isConstant(condition) || isScalar(condition->type))
        return builder.emit(Op::Select, type, {condition, first, second});
    return mapParts(builder, type, {condition, first, second},
                    [&](Insts parts) { return parts[parts[0]->value ? 1 : 2]; });
}

Inst* convert(Builder& builder, Inst* value, Inst* type) {
    if (value->type == type) return value;
    Module& module = builder.module;
    const ScalarKind from = kindOf(value->type);
    const ScalarKind to = kindOf(type);
    if (hasRows(type))
        return mapParts(builder, type, {value},
                        [&](Insts parts) { return convert(builder, parts[0], type->operand(0)); });
    if (Inst* sameUse = module.withScalar(value->type, to); sameUse != type)
        return builder.add(Op::CooperativeMatrixConvertNV, type, {convert(builder, value, sameUse)});
    if (const std::optional<ScalarKind> step = stepBetween(from, to))
        return convert(builder, convert(builder, value, module.withScalar(type, *step)), type);
    if (from == ScalarKind::Bool || to == ScalarKind::Bool) return convertBool(builder, value, type);
    return builder.emit(conversionOpcode(from, to), type, {value});
}

Inst* splat(Builder& builder, Inst* scalar, Inst* type) {
    if (scalar->type == type) return scalar;
    if (isCooperativeMatrix(type)) return builder.construct(type, {scalar});
    Inst* part = splat(builder, scalar, type->operand(0));
    const std::optional<uint32_t> count = partCount(type);
    // A list of more parts would not fit in one instruction.
    constexpr uint32_t listLimit = 65000;
    return count && *count <= listLimit ? builder.construct(type, InstList(*count, part))
                                        : mapParts(builder, type, {}, [&](Insts) { return part; });
}

Inst* lengthOf(Builder& builder, Inst* type) {
    if (!isCooperativeMatrix(type)) return type->operand(1);
    return builder.add(type->op == Op::TypeCooperativeMatrixKHR ? Op::CooperativeMatrixLengthKHR
                                                                : Op::CooperativeMatrixLengthNV,
                       builder.module.uintType(), {type});
}

Inst* mapParts(Builder& builder, Inst* type, Insts operands, FunctionRef<Inst*(Insts)> apply) {
    constexpr uint32_t unrollLimit = 64;
    InstList parts(operands);
    if (const std::optional<uint32_t> count = partCount(type);
        count && (*count <= unrollLimit || type->op == Op::TypeStruct)) {
        InstList results;
        for (uint32_t i = 0; i < *count; ++i) {
            for (size_t j = 0; j < operands.size(); ++j)
                parts[j] = isScalar(operands[j]->type) ? operands[j] : builder.extract(operands[j], i);
            results.push(apply(parts));
        }
        return builder.construct(type, results);
    }
    Inst* result = builder.variable(type);
    builder.forEachIndex(lengthOf(builder, type), [&](Inst* index) {
        for (size_t j = 0; j < operands.size(); ++j)
            parts[j] = isScalar(operands[j]->type) ? operands[j] : builder.index(operands[j], index);
        Inst* element = apply(parts);
        builder.store(builder.accessChain(result, {index}), element);
    });
    return builder.load(result);
}

} // namespace argot::ir
