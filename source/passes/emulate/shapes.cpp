#include "passes/emulate/shapes.h"

namespace argot::passes::emulate {

Product describeProduct(Op op, ir::Inst* type, ir::Insts operandTypes, ir::Insts operands) {
    using enum spv::CooperativeMatrixOperands;
    const auto has = [&](spv::CooperativeMatrixOperands flag) {
        return operands.size() > 3 && (operands[3]->value & static_cast<uint32_t>(flag));
    };
    const auto kindOf = [&](ir::Inst* matrix, spv::CooperativeMatrixOperands flag) {
        const ScalarKind kind = ir::kindOf(matrix);
        return isInteger(kind) && op == Op::CooperativeMatrixMulAddKHR ? integerKind(bitWidth(kind), has(flag)) : kind;
    };
    const auto known = [](const ir::Inst* size) {
        return size->op == Op::Constant ? std::optional(static_cast<uint32_t>(size->value)) : std::nullopt;
    };
    return {known(type->operand(2)),
            known(type->operand(3)),
            known(operandTypes[0]->operand(3)),
            kindOf(operandTypes[0], MatrixASignedComponentsKHR),
            kindOf(operandTypes[1], MatrixBSignedComponentsKHR),
            kindOf(operandTypes[2], MatrixCSignedComponentsKHR),
            kindOf(type, MatrixResultSignedComponentsKHR),
            has(SaturatingAccumulationKHR),
            known(type->operand(1)) == static_cast<uint32_t>(spv::Scope::Workgroup)};
}

} // namespace argot::passes::emulate
