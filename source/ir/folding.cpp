#include "ir/folding.h"

#include "ir/opcodes.h"

#include <cmath>

namespace argot::ir {
namespace {

Inst* foldExtract(Builder& builder, Inst* type, Inst* composite, uint32_t index) {
    // Bounded, so that reading each member of a long run of insertions stays linear.
    for (int steps = 0; composite->op == Op::CompositeInsert && composite->operandCount == 3 && steps < 64; ++steps) {
        if (composite->operand(2)->value == index) return composite->operand(0);
        composite = composite->operand(1);
    }
    if (index >= partCount(composite->type).value_or(~0U)) return builder.module.undefined(type);
    switch (composite->op) {
    case Op::Undef: return builder.module.undefined(type);
    case Op::ConstantNull: return builder.module.zero(type);
    case Op::ConstantComposite:
    case Op::SpecConstantComposite:
    case Op::CompositeConstruct:
        if (isCooperativeMatrix(composite->type)) return composite->operand(0);
        return composite->operandCount == partCount(composite->type) ? composite->operand(index) : nullptr;
    case Op::Relayout:
        if (composite->operand(0)->type == type) return composite->operand(0); // A struct laid out as its one field.
        if (composite->operand(0)->type->op == Op::TypeStruct && composite->type->op == Op::TypeVector) return nullptr;
        return builder.relayout(builder.extract(composite->operand(0), index), type);
    default: return nullptr;
    }
}

Inst* foldConstruct(Builder& builder, Inst* type, Insts parts) {
    if (isScalar(type)) return parts[0];
    if (parts.empty()) return builder.module.zero(type);
    if (type->has(HasHandle) || (parts.size() != partCount(type) && !isCooperativeMatrix(type))) return nullptr;
    const auto isKnown = [](const Inst* part) {
        return isConstant(part) || (part->op == Op::Undef && partCount(part->type) == 0U);
    };
    if (std::all_of(parts.begin(), parts.end(), isKnown))
        return builder.module.intern(Op::ConstantComposite, type, parts);
    const bool isFixed = std::all_of(parts.begin(), parts.end(),
                                     [](const Inst* part) { return isConstant(part) || isSpecializable(part); });
    return isFixed && type->op == Op::TypeVector ? builder.module.intern(Op::SpecConstantComposite, type, parts)
                                                 : nullptr;
}

std::optional<uint64_t> foldConversion(Op op, ScalarKind from, ScalarKind to, uint64_t value) {
    if (op != Op::Bitcast)
        return op == conversionOpcode(from, to) ? std::optional(convertScalar(from, to, value)) : std::nullopt;
    // A NaN's payload would not survive as a constant.
    const uint64_t result = decodeScalar(to, encodeScalar(from, value));
    return bitWidth(from) == bitWidth(to) && !(isFloat(to) && std::isnan(asDouble(result))) ? std::optional(result)
                                                                                            : std::nullopt;
}

Inst* foldConstants(Builder& builder, Op op, Inst* type, Insts operands) {
    Inst* first = operands[0];
    if (type->op == Op::TypeVector && partCount(first->type) == partCount(type) &&
        partCount(operands.back()->type) == partCount(type)) {
        InstList parts;
        for (uint32_t i = 0; i < partCount(type); ++i) {
            const InstList scalars{builder.extract(first, i), builder.extract(operands.back(), i)};
            parts.push(foldConstants(builder, op, type->operand(0), Insts(scalars).first(operands.size())));
        }
        return contains(parts, nullptr) ? nullptr : builder.construct(type, parts);
    }
    if (!isScalar(type) || first->op != Op::Constant || operands.back()->op != Op::Constant) return nullptr;
    const ScalarKind kind = kindOf(first->type);
    const std::optional<uint64_t> value =
        op <= Op::Bitcast ? foldConversion(op, kind, kindOf(type), first->value)
                          : foldScalar(operatorOf(op, kind), kind, first->value, operands.back()->value);
    return value ? builder.module.constant(type, wrapScalar(kindOf(type), *value)) : nullptr;
}

/// `x + 0`, `x * 1`, `x && true` and their kin, for integers and bools.
Inst* foldIdentity(Op op, Inst* type, Inst* value, Inst* constant, bool isRightSide) {
    if (constant->op != Op::Constant || value->type != type) return nullptr;
    switch (op) {
    case Op::IAdd:
    case Op::BitwiseOr:
    case Op::BitwiseXor: return constant->value == 0 ? value : nullptr;
    case Op::ISub:
    case Op::ShiftLeftLogical:
    case Op::ShiftRightLogical:
    case Op::ShiftRightArithmetic: return isRightSide && constant->value == 0 ? value : nullptr;
    case Op::IMul:
        return constant->value == 1 ? value : constant->value == 0 && constant->type == type ? constant : nullptr;
    case Op::UDiv:
    case Op::SDiv: return isRightSide && constant->value == 1 ? value : nullptr;
    case Op::LogicalAnd: return constant->value ? value : constant;
    case Op::LogicalOr: return constant->value ? constant : value;
    default: return nullptr;
    }
}

Inst* foldShuffle(Builder& builder, Inst* type, Insts operands) {
    if (operands[0] != operands[1] || !isConstant(operands[0])) return nullptr;
    InstList parts;
    for (const Inst* component : operands.subspan(2))
        parts.push(builder.extract(operands[0], static_cast<uint32_t>(component->value)));
    return builder.construct(type, parts);
}

} // namespace

Inst* fold(Builder& builder, Op op, Inst* type, Insts operands) {
    switch (op) {
    case Op::CompositeExtract:
        return operands.size() == 2 ? foldExtract(builder, type, operands[0], static_cast<uint32_t>(operands[1]->value))
                                    : nullptr;
    case Op::CompositeConstruct: return foldConstruct(builder, type, operands);
    case Op::VectorShuffle: return foldShuffle(builder, type, operands);
    case Op::Select: return operands[0]->op == Op::Constant ? operands[operands[0]->value ? 1 : 2] : nullptr;
    case Op::Index: {
        // An array whose size may be specialized is indexed through memory.
        const bool isKnown =
            operands[1]->op == Op::Constant && (partCount(operands[0]->type) || isCooperativeMatrix(operands[0]->type));
        return isKnown ? builder.extract(operands[0], static_cast<uint32_t>(operands[1]->value)) : nullptr;
    }
    case Op::Relayout:
    case Op::PointerCast:
        return operands[0]->type == type ? operands[0]
               : operands[0]->op == op   ? builder.emit(op, type, {operands[0]->operand(0)})
                                         : nullptr;
    case Op::Bitcast:
        if (operands[0]->type == type) return operands[0];
        break;
    default: break;
    }
    if (op < Op::ConvertFToU || op > Op::Not || operands.empty() || operands.size() > 2) return nullptr;
    Inst* left = operands[0];
    Inst* right = operands.back();
    if (isConstant(left) && isConstant(right)) return foldConstants(builder, op, type, operands);
    return right->op == Op::Constant ? foldIdentity(op, type, left, right, true)
                                     : foldIdentity(op, type, right, left, false);
}

} // namespace argot::ir
