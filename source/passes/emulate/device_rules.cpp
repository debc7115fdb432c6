// What a device cannot run, and emulation does not change, is an error here and not a failure in the driver.
//
//   illegal:  CooperativeMatrixMulAddKHR of 17x5 by 5x3, where the device has 16x16x16
//   illegal:  CooperativeMatrixLoadKHR at byte 6 of a buffer
#include "passes/emulate/emulate.h"
#include "passes/emulate/emulator.h"
#include "passes/emulate/shapes.h"

namespace argot::passes::emulate {
namespace {

constexpr uint64_t lineAlignment = 16;
constexpr uint64_t vectorMatrixAlignment = 64;

std::string sizeText(std::optional<uint32_t> size) {
    return size ? toText(*size) : "?";
}

/// The constant part of an offset, where that settles its alignment.
std::optional<uint64_t> constantOffsetOf(Inst* pointer) {
    if (pointer->op != Op::AccessChain) return pointer->op == Op::Variable ? std::optional<uint64_t>(0) : std::nullopt;
    std::optional<uint64_t> offset = constantOffsetOf(ir::resolve(pointer->operand(0)));
    Inst* type = ir::pointeeOf(pointer->operand(0)->type);
    for (const Inst* index : pointer->operands().subspan(1)) {
        if (!offset || index->op != Op::Constant) return std::nullopt;
        Inst* part = ir::partOf(type, index->value);
        if (type->op == Op::TypeStruct) {
            const uint32_t member = static_cast<ir::Struct*>(type)->members[index->value].offset;
            offset = member == ir::Member::noOffset ? std::nullopt : std::optional(*offset + member);
        } else if (type->value != 0 || ir::isScalar(part) || part->op == Op::TypeVector) {
            *offset += index->value * (type->value != 0 ? type->value : sizeOf(part));
        }
        type = part;
    }
    return offset;
}

class Checker {
public:
    Checker(ir::Module& module, const Target& target) : diagnostics_(module.workspace.diagnostics), target_(target) {}

    void check(Inst& inst) {
        ir::resolveOperands(inst);
        inst_ = &inst;
        switch (inst.op) {
        case Op::CooperativeMatrixMulAddKHR: return checkProduct();
        case Op::CooperativeMatrixLoadKHR: return checkMatrixAccess(*inst.type, 1);
        case Op::CooperativeMatrixStoreKHR: return checkMatrixAccess(*inst.operand(1)->type, 2);
        case Op::CooperativeMatrixLoadTensorNV:
        case Op::CooperativeMatrixStoreTensorNV:
            return target_.has(Target::Tensors) ? require("offset", constantOffsetOf(inst.operand(0)), lineAlignment)
                                                : void();
        case Op::CooperativeVectorLoadNV:
        case Op::CooperativeVectorStoreNV:
        case Op::CooperativeVectorReduceSumAccumulateNV: return checkVectorOperand("offset", 1, lineAlignment);
        case Op::CooperativeVectorOuterProductAccumulateNV:
            return checkVectorOperand("offset", 1, vectorMatrixAlignment);
        case Op::CooperativeVectorMatrixMulAddNV:
            checkVectorOperand("bias offset", 6, lineAlignment);
            return checkVectorMatrix(10);
        case Op::CooperativeVectorMatrixMulNV: return checkVectorMatrix(7);
        default: return;
        }
    }

private:
    std::optional<uint64_t> constantAt(size_t index) const {
        return index < inst_->operandCount && inst_->operand(index)->op == Op::Constant
                   ? std::optional(inst_->operand(index)->value)
                   : std::nullopt;
    }

    void require(const char* what, std::optional<uint64_t> bytes, uint64_t alignment) {
        if (bytes && *bytes % alignment != 0)
            diagnostics_.report(inst_->loc, diag::misalignedAccess, what, *bytes, alignment);
    }

    /// Types that the device cannot multiply at all are emulated. A size that it cannot is more likely a mistake.
    void checkProduct() {
        if (!target_.has(Target::Matrices)) return;
        const Product product = describeProduct(
            inst_->op, inst_->type, {inst_->operand(0)->type, inst_->operand(1)->type, inst_->operand(2)->type},
            inst_->operands());
        Set<std::string> offered;
        for (const Shape& shape : target_.shapes) {
            if (!hasTypesOf(shape, product) || (shape.workgroupSize != 0 && !product.isWorkgroup)) continue;
            if (divides(shape, product)) return;
            offered.insert(toText(shape.m) + "x" + toText(shape.n) + "x" + toText(shape.k));
        }
        std::string list;
        for (const std::string& shape : offered) list += (list.empty() ? "multiples of MxNxK = " : ", ") + shape;
        if (!list.empty())
            diagnostics_.report(inst_->loc, diag::unsupportedShape,
                                sizeText(product.m) + "x" + sizeText(product.k) + " by " + sizeText(product.k) + "x" +
                                    sizeText(product.n) + " matrices of " + toText(spelling(product.a)),
                                list);
    }

    /// Vulkan asks for the lesser of 16 bytes and the size of a row, or of a column.
    void checkMatrixAccess(Inst& matrix, size_t layoutIndex) {
        const Inst* length = matrix.operand(
            constantAt(layoutIndex) == static_cast<uint32_t>(spv::CooperativeMatrixLayout::ColumnMajorKHR) ? 2 : 3);
        if (!target_.has(Target::Matrices) || length->op != Op::Constant || !constantAt(layoutIndex)) return;
        const uint64_t line = length->value * sizeOf(matrix.operand(0));
        const uint64_t alignment = std::min(lineAlignment, line & -line);
        require("offset", constantOffsetOf(inst_->operand(0)), alignment);
        if (const std::optional<uint64_t> stride = constantAt(layoutIndex + 1))
            require("stride", *stride * sizeOf(ir::pointeeOf(inst_->operand(0)->type)), alignment);
    }

    void checkVectorOperand(const char* what, size_t index, uint64_t alignment) {
        if (target_.has(Target::Vectors)) require(what, constantAt(index), alignment);
    }

    void checkVectorMatrix(size_t layoutIndex) {
        checkVectorOperand("matrix offset", 3, vectorMatrixAlignment);
        if (constantAt(layoutIndex) &&
            *constantAt(layoutIndex) <= static_cast<uint32_t>(spv::CooperativeVectorMatrixLayout::ColumnMajorNV))
            checkVectorOperand("stride", layoutIndex + 2, lineAlignment);
    }

    Diagnostics& diagnostics_;
    const Target& target_;
    Inst* inst_ = nullptr;
};

} // namespace

void checkDeviceRules(ir::Module& module, const Target& target) {
    if (!target.isDevice) return;
    Checker checker(module, target);
    ir::forEachInst(module, [&](Inst& inst) { checker.check(inst); });
}

} // namespace argot::passes::emulate
