#include "ir/opcodes.h"

namespace argot::ir {
namespace {

struct Row {
    Op floating, withSign, withoutSign, boolean;
};

/// In the order of `Operator`.
constexpr Row rows[] = {
    {},
    {Op::FAdd, Op::IAdd, Op::IAdd, Op::LogicalOr},
    {Op::FSub, Op::ISub, Op::ISub, Op::LogicalNotEqual},
    {Op::FMul, Op::IMul, Op::IMul, Op::LogicalAnd},
    {Op::FDiv, Op::SDiv, Op::UDiv},
    {Op::FRem, Op::SRem, Op::UMod},
    {Op::FMod, Op::SMod, Op::UMod},
    {Op::Nop, Op::BitwiseAnd, Op::BitwiseAnd, Op::LogicalAnd},
    {Op::Nop, Op::BitwiseOr, Op::BitwiseOr, Op::LogicalOr},
    {Op::Nop, Op::BitwiseXor, Op::BitwiseXor, Op::LogicalNotEqual},
    {Op::Nop, Op::ShiftLeftLogical, Op::ShiftLeftLogical},
    {Op::Nop, Op::ShiftRightArithmetic, Op::ShiftRightLogical},
    {Op::FOrdLessThan, Op::SLessThan, Op::ULessThan},
    {Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan},
    {Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual},
    {Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual},
    {Op::FOrdEqual, Op::IEqual, Op::IEqual, Op::LogicalEqual},
    {Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual, Op::LogicalNotEqual},
    {Op::Nop, Op::Nop, Op::Nop, Op::LogicalAnd},
    {Op::Nop, Op::Nop, Op::Nop, Op::LogicalOr},
    {Op::Nop, Op::Nop, Op::Nop, Op::LogicalNotEqual},
    {Op::FNegate, Op::SNegate, Op::SNegate},
    {},
    {Op::Nop, Op::Nop, Op::Nop, Op::LogicalNot},
    {Op::Nop, Op::Not, Op::Not, Op::LogicalNot},
};

} // namespace

Op opcodeFor(Operator op, ScalarKind operand) {
    const Row& row = rows[static_cast<size_t>(op)];
    return isFloat(operand)      ? row.floating
           : isSigned(operand)   ? row.withSign
           : isUnsigned(operand) ? row.withoutSign
                                 : row.boolean;
}

Op conversionOpcode(ScalarKind from, ScalarKind to) {
    if (isFloat(from)) return isFloat(to) ? Op::FConvert : isSigned(to) ? Op::ConvertFToS : Op::ConvertFToU;
    if (isFloat(to)) return isSigned(from) ? Op::ConvertSToF : Op::ConvertUToF;
    return bitWidth(from) == bitWidth(to) ? Op::Bitcast : isSigned(from) ? Op::SConvert : Op::UConvert;
}

Operator operatorOf(Op op, ScalarKind operand) {
    // From the end, so that the logical operators are found before the arithmetic that shares their opcodes.
    for (size_t i = std::size(rows); --i != 0;)
        if (opcodeFor(static_cast<Operator>(i), operand) == op) return static_cast<Operator>(i);
    return Operator::None;
}

} // namespace argot::ir
