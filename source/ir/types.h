// Questions about IR types and constants.
#pragma once

#include "ir/ir.h"

namespace argot::ir {

inline bool isScalar(const Inst* type) {
    return type->op == Op::TypeBool || type->op == Op::TypeInt || type->op == Op::TypeFloat;
}
inline bool isArray(const Inst* type) {
    return type->op == Op::TypeArray || type->op == Op::TypeRuntimeArray;
}
inline bool isCooperativeMatrix(const Inst* type) {
    return type->op == Op::TypeCooperativeMatrixKHR || type->op == Op::TypeCooperativeMatrixNV;
}
inline bool isWorkgroupMatrix(const Inst* type) {
    return type->op == Op::TypeCooperativeMatrixKHR && type->operand(1)->op == Op::Constant &&
           type->operand(1)->value == static_cast<uint32_t>(spv::Scope::Workgroup);
}
/// A cooperative matrix or vector.
inline bool isCooperative(const Inst* type) {
    return isCooperativeMatrix(type) || type->op == Op::TypeCooperativeVectorNV;
}
inline bool isPointer(const Inst* type) {
    return type->op == Op::TypePointer;
}
inline Inst* pointeeOf(const Inst* pointerType) {
    return pointerType->operand(1);
}
inline spv::StorageClass storageOf(const Inst* pointerType) {
    return static_cast<spv::StorageClass>(pointerType->operand(0)->value);
}
inline bool isPhysicalPointer(const Inst* type) {
    return isPointer(type) && storageOf(type) == spv::StorageClass::PhysicalStorageBuffer;
}

/// The scalar type at the bottom of vectors, matrices, arrays and cooperative types.
inline Inst* scalarOf(Inst* type) {
    while (type->op == Op::TypeVector || type->op == Op::TypeMatrix || isArray(type) || isCooperative(type))
        type = type->operand(0);
    return type;
}
inline ScalarKind kindOf(Inst* type) {
    return static_cast<ScalarKind>(scalarOf(type)->value);
}

/// The type of a member or an element.
inline Inst* partOf(const Inst* type, size_t index) {
    return type->operand(type->op == Op::TypeStruct ? index : 0);
}
/// How many members or elements a type has, if that is known now.
inline std::optional<uint32_t> partCount(const Inst* type) {
    if (type->op == Op::TypeStruct) return type->operandCount;
    const bool isCounted = type->op == Op::TypeVector || type->op == Op::TypeMatrix ||
                           ((type->op == Op::TypeArray || type->op == Op::TypeCooperativeVectorNV) &&
                            type->operand(1)->op == Op::Constant);
    return isCounted ? std::optional(static_cast<uint32_t>(type->operand(1)->value)) : std::nullopt;
}

/// Whether it is a constant that no specialization changes.
inline bool isConstant(const Inst* value) {
    return value->op == Op::Constant || value->op == Op::ConstantComposite || value->op == Op::ConstantNull;
}
inline bool isNegativeConstant(const Inst* value) {
    return value->op == Op::Constant && isSigned(kindOf(value->type)) && static_cast<int64_t>(value->value) < 0;
}
inline bool isSpecializable(const Inst* value) {
    return value->op == Op::SpecConstant || value->op == Op::SpecConstantOp || value->op == Op::SpecConstantComposite;
}

/// Whether it declares an array of plain data, without an initializer.
inline bool isLocalArray(const Inst& inst) {
    return inst.op == Op::Variable && inst.operandCount == 1 && pointeeOf(inst.type)->op == Op::TypeArray &&
           !pointeeOf(inst.type)->has(HasHandle | HasCooperative);
}

/// The variable, parameter or physical pointer that an access chain starts from.
inline Inst* rootOf(Inst* pointer) {
    while (pointer->op == Op::AccessChain || pointer->op == Op::PtrAccessChain || pointer->op == Op::PointerCast)
        pointer = pointer->operand(0);
    return pointer;
}

} // namespace argot::ir
