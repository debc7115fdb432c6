#include "passes/optimize/tensor_slices.h"

#include "ir/arithmetic.h"

namespace argot::passes {
namespace {

using ir::Inst;
using ir::InstList;

constexpr size_t stepLimit = 32;
constexpr uint32_t alignmentBits = 128;
constexpr std::array changes{Op::TensorLayoutSetDimensionNV, Op::TensorLayoutSetStrideNV, Op::TensorLayoutSliceNV,
                             Op::TensorLayoutSetClampValueNV, Op::TensorLayoutSetBlockSizeNV};

Inst* argumentOf(const Inst* step, size_t index) {
    return ir::resolve(step->operand(index + 1));
}

bool isOne(Inst* value) {
    return value->op == Op::Constant && value->value == 1;
}

/// The instructions that made a layout, the last first; none unless all are in sight.
InstList stepsOf(const Inst& load) {
    InstList steps;
    Inst* layout = ir::resolve(load.operand(layoutOperand));
    for (; contains(changes, layout->op) && steps.size() < stepLimit; layout = ir::resolve(layout->operand(0)))
        steps.push(layout);
    return layout->op == Op::CreateTensorLayoutNV ? steps : InstList{};
}

/// Setting the dimensions resets the strides and the slice.
ir::Insts sinceDimensions(ir::Insts steps) {
    const auto dimensions = std::ranges::find(steps, Op::TensorLayoutSetDimensionNV, &Inst::op);
    return dimensions == steps.end() ? ir::Insts() : ir::Insts(steps.begin(), dimensions + 1);
}

const Inst* findStep(ir::Insts steps, Op op) {
    const auto found = std::ranges::find(steps, op, &Inst::op);
    return found == steps.end() ? nullptr : *found;
}

/// Two dimensions, without blocks, whose rows are contiguous.
bool hasPlainRows(ir::Insts steps) {
    const auto hasBlocks = [](const Inst* step) {
        return step->op == Op::TensorLayoutSetBlockSizeNV &&
               !(isOne(argumentOf(step, 0)) && isOne(argumentOf(step, 1)));
    };
    if (sinceDimensions(steps).back()->operandCount != 3 || std::ranges::any_of(steps, hasBlocks)) return false;
    const Inst* strides = findStep(sinceDimensions(steps), Op::TensorLayoutSetStrideNV);
    return !strides || isOne(argumentOf(strides, 1));
}

class PathBuilder {
public:
    PathBuilder(ir::Builder& builder, const Inst& load)
        : builder_(builder), module_(builder.module), load_(load), steps_(stepsOf(load)),
          dimensions_(sinceDimensions(steps_).back()),
          type_(
              module_.intern(Op::TypeTensorLayoutNV, nullptr, {steps_[0]->type->operand(0), module_.uintConstant(0)})),
          layout_(builder.add(Op::CreateTensorLayoutNV, type_)), applies_(module_.boolConstant(true)) {}

    InteriorPath build() {
        InstList slice;
        for (size_t i = 0; i + 1 < dimensions_->operandCount; ++i) addDimension(i, slice);
        for (size_t i = steps_.size(); i-- != 0;)
            if (steps_[i]->op != Op::TensorLayoutSetClampValueNV && steps_[i]->op != Op::TensorLayoutSliceNV)
                change(steps_[i]->op, steps_[i]->operands().subspan(1));
        if (!ir::isDecodingLoad(load_)) {
            const Inst* strides = findStep(sinceDimensions(steps_), Op::TensorLayoutSetStrideNV);
            change(Op::TensorLayoutSetStrideNV,
                   {aligned(strides ? number(strides, 0) : number(dimensions_, 1)), module_.uintConstant(1)});
            slice[2] = aligned(slice[2]);
        }
        change(Op::TensorLayoutSliceNV, slice);
        return {applies_, layout_};
    }

private:
    Inst* number(const Inst* step, size_t index) {
        return ir::convert(builder_, argumentOf(step, index), module_.uintType());
    }
    void require(Operator comparison, Inst* left, Inst* right) {
        applies_ = ir::binary(builder_, Operator::LogicalAnd, applies_, ir::binary(builder_, comparison, left, right));
    }
    void change(Op op, ir::Insts arguments) {
        InstList operands{layout_};
        for (Inst* argument : arguments) operands.push(ir::resolve(argument));
        layout_ = builder_.add(op, type_, operands);
    }

    /// Appends its offset, which is the sum of those of all slices, and its span, which is that of the last.
    void addDimension(size_t index, InstList& slice) {
        Inst* size = number(dimensions_, index);
        Inst* offset = module_.uintConstant(0);
        Inst* span = nullptr;
        for (const Inst* step : sinceDimensions(steps_)) {
            if (step->op != Op::TensorLayoutSliceNV) continue;
            offset = ir::binary(builder_, Operator::Add, offset, number(step, 2 * index));
            if (!span) span = number(step, 2 * index + 1);
        }
        slice.append({offset, span ? span : size});
        // A negative offset is a large unsigned one.
        require(Operator::LessEqual, offset, size);
        require(Operator::LessEqual, slice.back(), ir::binary(builder_, Operator::Subtract, size, offset));
    }

    /// The same count of elements, in a form that shows its alignment.
    Inst* aligned(Inst* count) {
        const uint32_t elements = alignmentBits / bitWidth(ir::kindOf(load_.type));
        // Comparing the two forms instead would let a driver put the plain one in place of the other.
        require(Operator::Equal, ir::binary(builder_, Operator::BitAnd, count, module_.uintConstant(elements - 1)),
                module_.uintConstant(0));
        return ir::binary(builder_, Operator::BitAnd, count, module_.uintConstant(~(elements - 1)));
    }

    ir::Builder& builder_;
    ir::Module& module_;
    const Inst& load_;
    const InstList steps_;
    const Inst* dimensions_;
    Inst* type_;
    Inst* layout_;
    Inst* applies_;
};

} // namespace

bool isClampedLoad(const Inst& inst) {
    if (inst.op != Op::CooperativeMatrixLoadTensorNV) return false;
    const Inst* mode = ir::resolve(inst.operand(layoutOperand))->type->operand(1);
    return mode->op == Op::Constant && mode->value != 0;
}

bool hasInteriorPath(const Inst& inst) {
    if (!isClampedLoad(inst)) return false;
    const InstList steps = stepsOf(inst);
    return !sinceDimensions(steps).empty() && (ir::isDecodingLoad(inst) || hasPlainRows(steps));
}

InteriorPath addInteriorPath(ir::Builder& builder, const Inst& load) {
    return PathBuilder(builder, load).build();
}

} // namespace argot::passes
