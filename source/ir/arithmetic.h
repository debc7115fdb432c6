// Operators and conversions on values of any numeric shape: scalars, vectors, matrices, arrays of rows, and
// cooperative types. What SPIR-V has no instruction for is done row by row or element by element.
#pragma once

#include "ir/builder.h"

namespace argot::ir {

Inst* unary(Builder& builder, Operator op, Inst* operand);
/// The operands have one type, except for the amount of a shift.
Inst* binary(Builder& builder, Operator op, Inst* left, Inst* right);
/// Element by element, unless the condition is a scalar.
Inst* select(Builder& builder, Inst* condition, Inst* first, Inst* second);
/// Changes the scalar type, or the use of a cooperative matrix.
Inst* convert(Builder& builder, Inst* value, Inst* type);
/// Fills a type with one value of its element type.
Inst* splat(Builder& builder, Inst* scalar, Inst* type);

inline bool hasRows(const Inst* type) {
    return type->op == Op::TypeMatrix || type->op == Op::TypeArray;
}
/// Builds a value of `type` from `apply` on the corresponding rows or elements of the operands. An operand that is a
/// scalar goes with each.
Inst* mapParts(Builder& builder, Inst* type, Insts operands, FunctionRef<Inst*(Insts)> apply);
/// How many elements of a cooperative value an invocation holds, or how many an array has.
Inst* lengthOf(Builder& builder, Inst* type);

} // namespace argot::ir
