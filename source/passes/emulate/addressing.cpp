#include "passes/emulate/addressing.h"

namespace argot::passes::emulate {
namespace {

using spv::TensorAddressingOperands;

// The members of the structs in prelude/emulation/tensor_addressing.slang.
enum LayoutMember : uint32_t { ClampValue };
enum ElementMember : uint32_t { IsInside, Index, BlockCoord, CoordInBlock };
enum PlaneMember : uint32_t { IsDense, First, Pitch };

bool isTensorAccess(Op op) {
    return op == Op::CooperativeMatrixLoadTensorNV || op == Op::CooperativeMatrixStoreTensorNV;
}

Insts memoryOperandsOf(const Operation& operation) {
    return operation.operandsFrom(isTensorAccess(operation.op()) || isMatrixLoad(operation.op()) ? 3 : 4);
}

/// The axis of the matrix that a view puts along the tensor's innermost dimension, if its other axis is along the next.
std::optional<size_t> minorAxisOf(const Inst& view, uint32_t rank) {
    const auto is = [&](size_t index, uint32_t value) {
        return view.operand(index)->op == Op::Constant && view.operand(index)->value == value;
    };
    if (!is(0, rank) || !is(1, 0)) return std::nullopt;
    if (is(rank, rank - 2) && is(rank + 1, rank - 1)) return 1;
    if (is(rank, rank - 1) && is(rank + 1, rank - 2)) return 0;
    return std::nullopt;
}

} // namespace

TensorOperands::TensorOperands(const Operation& operation)
    : maskIndex(3 + countMemoryOperands(operation.operandsFrom(3))) {
    const uint64_t mask = operation.operand(maskIndex)->value;
    size_t next = maskIndex + 1;
    if (mask & static_cast<uint32_t>(TensorAddressingOperands::TensorView)) {
        viewType = operation.operandTypes[next];
        view = operation.operand(next++);
    }
    if (mask & static_cast<uint32_t>(TensorAddressingOperands::DecodeFunc))
        decode = static_cast<ir::Function*>(operation.operand(next));
}

Addressing::Addressing(Emulator& emulator, const Operation& operation, const Distribution& matrix)
    : emulator_(emulator), code_(emulator.code), memory_(code_, operation.operand(0), memoryOperandsOf(operation)),
      element_(matrix.element), size_(matrix.size()), isDense_(code_.condition(false)), first_(code_.number(0)),
      pitch_(first_) {
    if (isTensorAccess(operation.op()))
        describeTensor(operation);
    else
        describeStrides(operation);
    isDense_ = isDense_ && isMultiple(size_[minor_] * sizeOf(element_), Memory::widestAccess);
    if (isDense_.neverHolds()) return;
    isDense_ = isDense_ && isMultiple(pitch_, Memory::widestAccess);
    isDense_ = isDense_ && memory_.isAligned(first_, Memory::widestAccess);
}

void Addressing::describeStrides(const Operation& operation) {
    const Insts operands = operation.operandsFrom(isMatrixLoad(operation.op()) ? 1 : 2);
    const bool isNv = operation.op() == Op::CooperativeMatrixLoadNV || operation.op() == Op::CooperativeMatrixStoreNV;
    if (operands.size() < 2 || (!isNv && operands[0]->op == Op::Constant && operands[0]->value > 1))
        code_.fail(diag::notSupportedYet, "emulating a matrix layout other than rows or columns with a stride");
    isColumnMajor_ = isNv ? Condition{&code_, operands[1]}
                          : equal(code_.fromInteger(operands[0]),
                                  static_cast<uint32_t>(spv::CooperativeMatrixLayout::ColumnMajorKHR));
    pitch_ = code_.fromInteger(operands[isNv ? 0 : 1]) * sizeOf(memory_.element());
    minor_ = isColumnMajor_.alwaysHolds() ? 0 : 1;
    isDense_ = minor_ == 0 ? isColumnMajor_ : !isColumnMajor_;
}

void Addressing::describeTensor(const Operation& operation) {
    const TensorOperands& tensor = tensor_.emplace(operation);
    layout_ = operation.operand(2);
    rank_ = code_.fixed(operation.operandTypes[2]->operand(0), "the rank of a tensor");
    clampMode_ = code_.fromInteger(operation.operandTypes[2]->operand(1));
    const std::optional<size_t> minor = rank_ < 2     ? std::nullopt
                                        : tensor.view ? minorAxisOf(*tensor.viewType, rank_)
                                                      : 1;
    minor_ = minor.value_or(1);
    if (!minor || tensor.decode) return;
    Inst* plane = code_.call(code_.prelude("__planeOfTensor"_n, {rank_}),
                             {layout_, clampMode_.value, size_[1 - minor_].value, size_[minor_].value});
    first_ = code_.fromInteger(code_.extract(plane, First)) * sizeOf(element_);
    pitch_ = code_.fromInteger(code_.extract(plane, Pitch)) * sizeOf(element_);
    isDense_ = {&code_, code_.extract(plane, IsDense)};
    isDense_ = isDense_ && isUnclipped({code_.number(0), code_.number(0)});
    isDense_ = isDense_ && isUnclipped({size_[0] - 1, size_[1] - 1});
}

Condition Addressing::isUnclipped(Position position) const {
    if (!tensor_ || !tensor_->view || !emulator_.clips) return code_.condition(true);
    ir::Function& test =
        code_.prelude("__isUnclipped"_n, {code_.fixed(tensor_->viewType->operand(0), "the rank of a tensor")});
    return {&code_, code_.call(test, {tensor_->view, position[0].value, position[1].value})};
}

Number Addressing::stridedOffsetOf(Position position) const {
    const Number line = select(isColumnMajor_, position[1], position[0]);
    const Number start = line * pitch_;
    return start + select(isColumnMajor_, position[0], position[1]) * sizeOf(element_);
}

Inst* Addressing::locate(Position position, Number clampMode) const {
    Inst* index = nullptr;
    if (const Inst* type = tensor_->viewType) {
        const uint32_t rank = code_.fixed(type->operand(0), "the rank of a tensor");
        InstList order;
        for (Inst* dimension : type->operands().subspan(2)) order.push(code_.fromInteger(dimension).value);
        Inst* permutation =
            code_.construct(code_.module.arrayType(code_.module.uintType(), code_.number(rank).value), order);
        index = code_.callConverting(code_.prelude("__indexThroughView"_n, {rank_, rank}),
                                     {layout_, tensor_->view, type->operand(1), permutation, position[0].value,
                                      position[1].value, size_[1].value});
    } else {
        index = (position[0] * size_[1] + position[1]).value;
    }
    return code_.call(code_.prelude("__locateInTensor"_n, {rank_}), {layout_, clampMode.value, index});
}

Inst* Addressing::readInside(Inst* location) const {
    const Number index = code_.fromInteger(code_.extract(location, Index));
    if (!tensor_->decode) return memory_.load(element_, index * sizeOf(element_))[0];
    return callDecoder(emulator_, *tensor_->decode, memory_, index,
                       {code_.extract(location, BlockCoord), code_.extract(location, CoordInBlock)});
}

Inst* Addressing::read(Position position) const {
    if (!tensor_) return memory_.load(element_, stridedOffsetOf(position))[0];
    const auto readUnclipped = [&] {
        Inst* location = locate(position, clampMode_);
        const Condition canBeOutside = equal(clampMode_, static_cast<uint32_t>(spv::TensorClampMode::Constant));
        if (canBeOutside.neverHolds()) return readInside(location);
        return code_.choose(
            code_.extract(location, IsInside), element_, [&] { return readInside(location); },
            [&] { return code_.regroup({code_.extract(layout_, ClampValue)}, element_)[0]; });
    };
    return code_.choose(isUnclipped(position).value, element_, readUnclipped,
                        [&] { return code_.module.zero(element_); });
}

void Addressing::locateForStore(Position position, FunctionRef<void(Number)> body) const {
    if (!tensor_) return body(stridedOffsetOf(position));
    code_.when(isUnclipped(position), [&] {
        // Every mode but `Undefined` drops a store outside the tensor.
        Inst* location = locate(position, min(clampMode_, static_cast<uint32_t>(spv::TensorClampMode::Constant)));
        code_.ifThen(code_.extract(location, IsInside),
                     [&] { body(code_.fromInteger(code_.extract(location, Index)) * sizeOf(element_)); });
    });
}

} // namespace argot::passes::emulate
