#include "sema/glsl/operators.h"

#include "sema/access.h"
#include "sema/constants.h"
#include "sema/conversions.h"
#include "sema/glsl/blocks.h"
#include "sema/glsl/conversions.h"
#include "sema/glsl/folding.h"
#include "sema/glsl/instructions.h"
#include "sema/glsl/types.h"
#include "sema/numeric.h"
#include "sema/scopes.h"
#include "sema/type_layout.h"
#include "sema/updates.h"

namespace argot::sema::glsl {
namespace {

bool isNumber(Type type) {
    return (isBasic(type) || isCooperative(type)) && kindOf(type) != ScalarKind::Bool;
}

/// The narrow floats have no arithmetic, and other narrow types have it only with their extension.
bool computes(const Site& site, SourceLoc loc, Type type) {
    if (isStorageFloat(kindOf(type))) return false;
    if (bitWidth(kindOf(type)) < 32 && !isCooperative(type)) requireScalar(shaderOf(site), loc, kindOf(type), true);
    return true;
}

bool isPlainData(Type type) {
    return !containsType(type, [](Type part) {
        return isResource(part) || isQuery(part) || isUnsizedArray(part) || part->is(TermKind::Void) ||
               part->is(TermKind::String);
    });
}

/// Converts the scalars of two operands to one kind.
bool balance(const Site& site, Expr*& left, Expr*& right) {
    if (left->type == right->type) return true;
    const auto hasScalars = [](Type type) { return isBasic(type) || isCooperative(type); };
    if (!hasScalars(left->type) || !hasScalars(right->type)) return false;
    const std::optional<ScalarKind> kind = commonKind(shaderOf(site), kindOf(left->type), kindOf(right->type));
    if (!kind) return false;
    for (const Type type : {left->type, right->type})
        if (isCooperative(type) && kindOf(type) != *kind &&
            !(isLongVector(type) && shaderOf(site).has("GL_EXT_long_vector"_n)))
            return false;
    left = withKind(site, left, *kind);
    right = withKind(site, right, *kind);
    return true;
}

Expr* multiplyMatrices(const Site& site, SourceLoc loc, Expr* left, Expr* right) {
    const Term& a = *left->type;
    const Term& b = *right->type;
    TermTable& terms = site.terms();
    if (a[1] != b[b.is(TermKind::Matrix) ? 2 : 1]) return nullptr;
    const auto [op, type] = a.is(TermKind::Vector)   ? std::pair(Op::VectorTimesMatrix, terms.vector(a[0], b[1]))
                            : b.is(TermKind::Vector) ? std::pair(Op::MatrixTimesVector, terms.vector(a[0], a[2]))
                                                     : std::pair(Op::MatrixTimesMatrix, terms.matrix(a[0], b[1], a[2]));
    Expr* folded = foldProduct(site, loc, *left, *right, type);
    return folded ? folded : makeInstruction(site, loc, op, type, {left, right});
}

Expr* arithmetic(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    if (!isNumber(left->type) || !isNumber(right->type) || !balance(site, left, right) ||
        !computes(site, loc, left->type))
        return nullptr;
    if (op > Operator::Divide && isFloat(kindOf(left->type))) return nullptr;
    const bool hasScalar = left->type->is(TermKind::Scalar) || right->type->is(TermKind::Scalar);
    const Type type = left->type->is(TermKind::Scalar) ? right->type : left->type;
    if (op == Operator::Multiply && !hasScalar &&
        (left->type->is(TermKind::Matrix) || right->type->is(TermKind::Matrix)))
        return isBasic(left->type) && isBasic(right->type) ? multiplyMatrices(site, loc, left, right) : nullptr;
    if (!hasScalar && left->type != right->type) return nullptr;
    if (isCooperative(type) && !isLongVector(type)) {
        if (op > Operator::Divide || (hasScalar && op != Operator::Multiply)) return nullptr;
        if (hasScalar)
            return makeInstruction(site, loc, Op::MatrixTimesScalar, type,
                                   {left->type == type ? left : right, left->type == type ? right : left});
    }
    return makeOperation(site, ExprKind::Binary, loc, op == Operator::Remainder ? Operator::Modulo : op, type,
                         {splat(site, left, type), splat(site, right, type)});
}

Expr* shift(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    if (!isNumber(left->type) || !isNumber(right->type) || !isInteger(kindOf(left->type)) ||
        !isInteger(kindOf(right->type)))
        return nullptr;
    const Type amount = withElement(site.context, left->type, elementOf(site.context, right->type));
    if (!right->type->is(TermKind::Scalar) && right->type != amount) return nullptr;
    computes(site, loc, left->type);
    return makeOperation(site, ExprKind::Binary, loc, op, left->type, {left, splat(site, right, amount)});
}

Expr* compare(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    const Type boolType = site.terms().boolType;
    if (!balance(site, left, right) || left->type != right->type) return nullptr;
    const Type type = left->type;
    const bool isEquality = op == Operator::Equal || op == Operator::NotEqual;
    if (isBasic(type) && !computes(site, loc, type)) return nullptr;
    if (type->is(TermKind::Scalar))
        return isEquality || type != boolType ? makeOperation(site, ExprKind::Binary, loc, op, boolType, {left, right})
                                              : nullptr;
    if (!isEquality || !isPlainData(type) || containsType(type, [](Type part) {
            return isPointer(part) || (part->decl && part->decl->attribute("__spirv_type"_n) && !isLongVector(part));
        }))
        return nullptr;
    Expr* equal = foldEquality(site, loc, *left, *right);
    if (!equal) equal = makeIntrinsicCall(site, loc, "__equal"_n, {type}, boolType, {left, right});
    return op == Operator::Equal ? equal : makeOperation(site, ExprKind::Unary, loc, Operator::Not, boolType, {equal});
}

/// A reference steps by whole blocks.
Expr* referenceArithmetic(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    if (op == Operator::Add && !isPointer(left->type)) std::swap(left, right);
    const bool isDistance = op == Operator::Subtract && left->type == right->type;
    if ((op != Operator::Add && op != Operator::Subtract) || !isPointer(left->type) ||
        !(isDistance || (right->type->is(TermKind::Scalar) && isInteger(right->type->scalar))))
        return nullptr;
    const uint64_t size = referenceStride(site.context, left->type);
    if (size == 0) return nullptr;
    shaderOf(site).requireExtension(loc, "arithmetic on a buffer reference", {"GL_EXT_buffer_reference2"_n});
    const Type address = site.terms().scalar(ScalarKind::Int64);
    const auto apply = [&](Operator step, Expr* a, Expr* b) {
        return makeOperation(site, ExprKind::Binary, loc, step, address,
                             {makeConversion(site, a, address), makeConversion(site, b, address)});
    };
    Expr* stride = site.literal(loc, address, size);
    if (isDistance) return apply(Operator::Divide, apply(op, left, right), stride);
    return makeConversion(site, apply(op, left, apply(Operator::Multiply, right, stride)), left->type);
}

Expr* applyBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    const Type boolType = site.terms().boolType;
    if (isComparison(op)) return compare(site, loc, op, left, right);
    if (isShift(op)) return shift(site, loc, op, left, right);
    if (isPointer(left->type) || isPointer(right->type)) return referenceArithmetic(site, loc, op, left, right);
    if (!isLogical(op)) return arithmetic(site, loc, op, left, right);
    if (left->type != boolType || right->type != boolType) return nullptr;
    return makeOperation(site, op == Operator::LogicalXor ? ExprKind::Binary : ExprKind::ShortCircuit, loc, op,
                         boolType, {left, right});
}

Expr* increment(const Site& site, SourceLoc loc, Operator op, Expr* place, bool isPostfix) {
    const Type type = place->type;
    if (!isNumber(type) || (isCooperative(type) && !isLongVector(type))) return nullptr;
    if (!requireMutable(site, *place)) return site.poison(loc);
    Expr* one = withKind(site, site.literal(loc, site.terms().intType, 1), kindOf(type));
    Expr* next = arithmetic(site, loc, op == Operator::Increment ? Operator::Add : Operator::Subtract,
                            placeholder(site, *place, 0), one);
    if (!next) return nullptr;
    Expr* update = site.make(ExprKind::Update, loc, type, {place, next});
    update->index = isPostfix ? 1 : 0;
    return update;
}

Expr* applyUnary(const Site& site, SourceLoc loc, Operator op, Expr* operand, bool isPostfix) {
    const Type type = operand->type;
    if (op == Operator::Increment || op == Operator::Decrement) return increment(site, loc, op, operand, isPostfix);
    if (op == Operator::Negate && operand->kind == ExprKind::Literal && isNumber(type))
        return site.literal(
            loc, type,
            foldScalar(op, isFloat(type->scalar) ? ScalarKind::Double : type->scalar, operand->value).value_or(0));
    const bool applies = op == Operator::Not
                             ? type == site.terms().boolType
                             : op <= Operator::Complement && isNumber(type) && computes(site, loc, type) &&
                                   (op != Operator::Complement || isInteger(kindOf(type)));
    return applies ? makeOperation(site, ExprKind::Unary, loc, op, type, {operand}) : nullptr;
}

} // namespace

Expr* checkUnary(const Site& site, SourceLoc loc, Operator op, Expr* operand, bool isPostfix) {
    if (operand->isError()) return operand;
    Expr* result = applyUnary(site, loc, op, operand, isPostfix);
    return result ? result : site.error(loc, diag::invalidOperands, spelling(op), nameOf(operand->type));
}

Expr* checkBinary(const Site& site, SourceLoc loc, Operator op, Expr* left, Expr* right) {
    if (left->isError() || right->isError()) return site.poison(loc);
    Expr* result = applyBinary(site, loc, op, left, right);
    return result ? result : site.error(loc, diag::invalidOperands, spelling(op), describeArguments({left, right}));
}

Expr* checkAssignment(const Site& site, SourceLoc loc, Operator op, Expr* place, Expr* value) {
    if (place->isError() || value->isError() || !requireMutable(site, *place)) return site.poison(loc);
    if (!isBasic(place->type) && !isPlainData(place->type))
        return site.error(loc, diag::invalidOperands, "=", describeArguments({place, value}));
    return makeAssignment(site, loc, op, place, value, checkBinary, convertImplicitly);
}

Expr* checkConditional(const Site& site, SourceLoc loc, Expr* condition, Expr* first, Expr* second) {
    condition = convertImplicitly(site, condition, site.terms().boolType);
    if (anyError({condition, first, second})) return site.poison(loc);
    if (!balance(site, first, second) || first->type != second->type ||
        !(first->type->is(TermKind::Void) || isPlainData(first->type)))
        return site.error(loc, diag::invalidOperands, "?:", describeArguments({first, second}));
    return site.make(ExprKind::Conditional, loc, first->type, {condition, first, second});
}

} // namespace argot::sema::glsl
