// A load with a decode function is much slower if it clamps, so a slice that lies inside its tensor skips the clamping.
// Other loads are left alone: a driver's clamped path is faster than an unclamped one of unknown alignment.
//
//   before:  %m = CooperativeMatrixLoadTensorNV %p, %clamped, DecodeFunc @f
//   after:   %m = If %isInside { Exit Load %p, %unclamped, DecodeFunc @f } { Exit Load %p, %clamped, DecodeFunc @f }
#include "ir/arithmetic.h"
#include "passes/passes.h"

namespace argot::passes {
namespace {

constexpr size_t layoutOperand = 2;
constexpr size_t stepLimit = 32;
constexpr std::array changes{Op::TensorLayoutSetDimensionNV, Op::TensorLayoutSetStrideNV, Op::TensorLayoutSliceNV,
                             Op::TensorLayoutSetClampValueNV, Op::TensorLayoutSetBlockSizeNV};

/// The instructions that made a layout, the last first; none unless all are in sight, and one gives its dimensions.
InstList stepsOf(Inst* layout) {
    InstList steps;
    bool hasDimensions = false;
    for (; contains(changes, layout->op) && steps.size() < stepLimit; layout = layout->operand(0)) {
        ir::resolveOperands(*layout);
        hasDimensions |= layout->op == Op::TensorLayoutSetDimensionNV;
        steps.push(layout);
    }
    return hasDimensions && layout->op == Op::CreateTensorLayoutNV ? steps : InstList{};
}

Inst* isInside(Rewriter& rewriter, Insts steps) {
    ir::Module& module = rewriter.module;
    const auto operand = [&](const Inst* step, size_t index) {
        return ir::convert(rewriter, step->operand(index + 1), module.uintType());
    };
    // Setting the dimensions resets the slice.
    const auto dimensions = std::ranges::find(steps, Op::TensorLayoutSetDimensionNV, &Inst::op);
    Inst* all = module.boolConstant(true);
    for (size_t i = 0; i + 1 < (*dimensions)->operandCount; ++i) {
        Inst* size = operand(*dimensions, i);
        Inst* offset = module.uintConstant(0);
        Inst* span = nullptr;
        for (const Inst* step : Insts(steps.begin(), dimensions)) {
            if (step->op != Op::TensorLayoutSliceNV) continue;
            offset = ir::binary(rewriter, Operator::Add, offset, operand(step, 2 * i));
            if (!span) span = operand(step, 2 * i + 1);
        }
        if (!span) continue;
        // A negative offset is a large unsigned one.
        Inst* begins = ir::binary(rewriter, Operator::LessEqual, offset, size);
        Inst* ends =
            ir::binary(rewriter, Operator::LessEqual, span, ir::binary(rewriter, Operator::Subtract, size, offset));
        all = ir::binary(rewriter, Operator::LogicalAnd, all, ir::binary(rewriter, Operator::LogicalAnd, begins, ends));
    }
    return all;
}

Inst* withoutClamping(Rewriter& rewriter, Insts steps) {
    ir::Module& module = rewriter.module;
    Inst* type = module.intern(Op::TypeTensorLayoutNV, nullptr, {steps[0]->type->operand(0), module.uintConstant(0)});
    Inst* layout = rewriter.add(Op::CreateTensorLayoutNV, type);
    for (size_t i = steps.size(); i-- != 0;) {
        InstList operands(steps[i]->operands());
        operands[0] = layout;
        if (steps[i]->op != Op::TensorLayoutSetClampValueNV) layout = rewriter.add(steps[i]->op, type, operands);
    }
    return layout;
}

Inst* visit(Rewriter& rewriter, Inst& load) {
    if (!ir::isDecodingLoad(load)) return &load;
    const Inst* clampMode = load.operand(layoutOperand)->type->operand(1);
    const InstList steps = stepsOf(load.operand(layoutOperand));
    if (clampMode->op != Op::Constant || clampMode->value == 0 || steps.empty()) return &load;
    const auto loadThrough = [&](Inst* layout) {
        InstList operands(load.operands());
        operands[layoutOperand] = layout;
        return rewriter.add(load.op, load.type, operands);
    };
    return rewriter.choose(
        isInside(rewriter, steps), load.type, [&] { return loadThrough(withoutClamping(rewriter, steps)); },
        [&] { return loadThrough(steps[0]); });
}

} // namespace

void splitInteriorTiles(ir::Module& module) {
    // Inline SPIR-V may give a layout the wrong operands, which only the validator would see.
    if (!module.hasWrittenSpirv)
        ir::rewrite(module, ir::DecodingLoads, [](Rewriter& rewriter, Inst& inst) { return visit(rewriter, inst); });
}

} // namespace argot::passes
