// Gives the tiles inside a tensor a path without clamping. A loop of products first runs as a copy that does not clamp,
// until a tile needs it. A load with a decode function is faster with a branch of its own instead.
//
//   before:  Loop(%first) { %m = LoadTensor %clamped ... }
//   after:   %rest = Loop(%first) { If !%isInterior { Exit }; %m = LoadTensor %unclamped ... }
//            Loop(%rest) { %m = LoadTensor %clamped ... }
#include "ir/arithmetic.h"
#include "passes/optimize/tensor_slices.h"
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// An iteration that the copy abandons is run again, so it must have no effect. Loads of a narrower scope could leave
/// the copy in some invocations of a product's scope and not in others.
bool isRepeatable(const Inst& inst) {
    if (inst.op == Op::CooperativeMatrixLoadTensorNV)
        return ir::isWorkgroupMatrix(inst.type) && !ir::isDecodingLoad(inst) &&
               (!isClampedLoad(inst) || hasInteriorPath(inst));
    return ir::effectOf(inst) != ir::Effect::Writes || inst.op == Op::If || ir::isJump(inst.op) ||
           inst.op == Op::DebugLocal;
}

/// The first clamped loads of a block, as far as nothing between them branches or uses what they give.
InstList leadingLoads(const ir::Block& block) {
    InstList loads;
    for (Inst* inst = block.first; inst; inst = inst->next) {
        const auto isLoaded = [&](Inst* operand) { return contains(loads, ir::resolve(operand)); };
        if (!loads.empty() && (ir::isConstruct(inst->op) || std::ranges::any_of(inst->operands(), isLoaded))) break;
        if (isClampedLoad(*inst)) loads.push(inst);
    }
    return loads;
}

bool isWorthSplitting(const Inst& loop) {
    bool repeats = true;
    bool multiplies = false;
    size_t clamped = 0;
    ir::forEachInst(loop.block(0), [&](const Inst& inst) {
        repeats &= isRepeatable(inst);
        multiplies |= inst.op == Op::CooperativeMatrixMulAddKHR;
        clamped += isClampedLoad(inst) ? 1 : 0;
    });
    return repeats && multiplies && clamped != 0 && clamped == leadingLoads(loop.block(0)).size();
}

/// One test comes before all the loads, because a branch between two would keep them from overlapping.
void addInteriorLoop(Rewriter& outer, ir::Construct& loop) {
    ir::Construct& copy = ir::copyConstruct(outer, loop);
    InstList state;
    copy.results = {};
    for (ir::Phi* parameter : copy.block(0).parameters.values) {
        state.push(parameter);
        ir::passedValues(loop)[parameter->index] = outer.module.addPhi(copy.results, parameter->type);
    }
    const InstList loads = leadingLoads(copy.block(0));
    const auto visit = [&](Rewriter& rewriter, Inst& inst) -> Inst* {
        if (inst.op == Op::Exit && inst.operand(0) == &copy) return rewriter.exit(copy, state), nullptr;
        if (&inst != loads.back()) return contains(loads, &inst) ? nullptr : &inst;
        Inst* isInterior = rewriter.module.boolConstant(true);
        for (Inst* load : loads) {
            const InteriorPath path = addInteriorPath(rewriter, *load);
            isInterior = ir::binary(rewriter, Operator::LogicalAnd, isInterior, path.applies);
            load->operands()[layoutOperand] = path.layout;
        }
        rewriter.ifThen(ir::unary(rewriter, Operator::Not, isInterior), [&] { rewriter.exit(copy, state); });
        for (Inst* load : loads) rewriter.append(load);
        return nullptr;
    };
    Rewriter(outer.module, *outer.function, visit).rebuild(copy.block(0));
}

Inst* branchAroundClamping(Rewriter& rewriter, const Inst& load) {
    const InteriorPath path = addInteriorPath(rewriter, load);
    InstList operands(load.operands());
    operands[layoutOperand] = path.layout;
    return rewriter.choose(
        path.applies, load.type, [&] { return rewriter.add(load.op, load.type, operands); },
        [&] { return rewriter.add(load.op, load.type, load.operands()); });
}

} // namespace

void findClampedLoads(ir::Module& module) {
    // Inline SPIR-V may give a layout the wrong operands, which only the validator would see.
    if (module.hasWrittenSpirv) return;
    for (ir::Function* function : module.functions)
        ir::forEachInst(*function->body, [&](const Inst& inst) {
            if (isClampedLoad(inst)) module.features |= function->features |= ir::ClampedLoads;
        });
}

void splitInteriorTiles(ir::Module& module) {
    ir::rewrite(module, ir::ClampedLoads, [](Rewriter& rewriter, Inst& inst) {
        if (inst.op == Op::Loop && isWorthSplitting(inst)) addInteriorLoop(rewriter, static_cast<ir::Construct&>(inst));
        return ir::isDecodingLoad(inst) && hasInteriorPath(inst) ? branchAroundClamping(rewriter, inst) : &inst;
    });
}

} // namespace argot::passes
