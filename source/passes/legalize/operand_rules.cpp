// Vulkan's rules for operands that types alone do not express: which must be constants, and which values those may
// have. Breaking one is an error here, and not an invalid module later.
//
//   legal:    CooperativeMatrixLoadKHR %p, uint 0, %stride
//   illegal:  CooperativeMatrixLoadKHR %p, %layout, %stride
#include "passes/legalize/synchronization_rules.h"
#include "passes/passes.h"
#include "support/library_diagnostics.h"

namespace argot::passes {
namespace {

using spv::StorageClass;

struct Constants {
    uint32_t operands = 0; ///< One bit for each.
    const char* what = "";
};

Constants constantsOf(Op op) {
    switch (op) {
    case Op::CooperativeMatrixLoadKHR: return {0b10, "the layout of a matrix"};
    case Op::CooperativeMatrixStoreKHR:
    case Op::CooperativeMatrixLoadNV: return {0b100, "the layout of a matrix"};
    case Op::CooperativeMatrixStoreNV: return {0b1000, "the layout of a matrix"};
    case Op::CooperativeVectorMatrixMulNV:
        return {0b1'1111'0010, "each interpretation, size, layout and transposition"};
    case Op::CooperativeVectorMatrixMulAddNV:
        return {0b1111'1001'0010, "each interpretation, size, layout and transposition"};
    case Op::CooperativeVectorOuterProductAccumulateNV: return {0b11'0000, "the layout and interpretation of a matrix"};
    case Op::ControlBarrier:
    case Op::MemoryBarrier: return {0b111, "the scope and semantics of a barrier"};
    case Op::AtomicCompareExchange: return {0b1110, "the scope and memory order of an atomic operation"};
    default: return {isAtomic(op) ? 0b110U : 0, "the scope and memory order of an atomic operation"};
    }
}

/// Only a gather may take an offset that is computed.
bool hasComputedOffset(const Inst& inst) {
    if ((inst.op < Op::ImageSampleImplicitLod || inst.op > Op::ImageFetch) &&
        (inst.op < Op::ImageSparseSampleImplicitLod || inst.op > Op::ImageSparseFetch))
        return false;
    const auto mask = std::ranges::find(inst.operands(), Op::Literal, &Inst::op);
    return mask != inst.operands().end() && ((*mask)->value & static_cast<uint32_t>(spv::ImageOperands::Offset)) != 0;
}

bool interpolatesNoInput(const Inst& inst) {
    if (inst.op != Op::ExtInst || inst.operandCount < 3 || ir::effectOf(inst) != ir::Effect::Convergent) return false;
    const Inst* type = ir::resolve(inst.operand(2))->type;
    return !ir::isPointer(type) || ir::storageOf(type) != StorageClass::Input;
}

/// Only a buffer can hold an array without a size.
bool holdsUnsizedArray(const Inst& inst) {
    const auto isUnsized = [](const Inst* value) {
        const Inst* type = value->type;
        if (value->op == Op::Variable &&
            !contains(View<StorageClass>{StorageClass::StorageBuffer, StorageClass::UniformConstant,
                                         StorageClass::Uniform, StorageClass::ShaderRecordBufferKHR},
                      ir::storageOf(type)))
            type = ir::pointeeOf(type);
        return type && type->has(ir::HasUnsizedArray);
    };
    return isUnsized(&inst) || std::ranges::any_of(inst.operands(), isUnsized);
}

/// The last operand of a clustered operation.
bool hasInvalidCluster(const Inst& inst) {
    const bool isClustered =
        inst.op == Op::GroupNonUniformRotateKHR
            ? inst.operandCount == 4
            : inst.op >= Op::GroupNonUniformIAdd && inst.op <= Op::GroupNonUniformLogicalXor &&
                  inst.operand(1)->value == static_cast<uint32_t>(spv::GroupOperation::ClusteredReduce);
    const Inst* size = isClustered ? inst.operands().back() : nullptr;
    return size && !ir::isSpecializable(size) && (size->op != Op::Constant || !std::has_single_bit(size->value));
}

bool computesOnStorageFloats(const Inst& inst) {
    const bool isArithmetic = inst.op >= Op::GroupNonUniformIAdd && inst.op <= Op::GroupNonUniformLogicalXor;
    return (isArithmetic || inst.op == Op::GroupNonUniformAllEqual) &&
           inst.operand(isArithmetic ? 2 : 1)->type->has(ir::HasOtherFloat8 | ir::HasOtherFloat16);
}

void check(ir::Module& module, Inst& inst) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
    if (hasComputedOffset(inst)) diagnostics.report(inst.loc, diag::needsConstant, "the offset of a sample or a load");
    if (interpolatesNoInput(inst)) diagnostics.report(inst.loc, diag::needsMemory, "an input of a fragment shader");
    if ((module.features & ir::UnsizedValues) && !diagnostics.hasErrors() && holdsUnsizedArray(inst))
        diagnostics.report(inst.loc, diag::invalidStorage, "an unsized array", "a variable");
    if (inst.op >= Op::ConvertSToF && inst.op <= Op::FConvert && ir::kindOf(inst.type) >= ScalarKind::FloatE2M1)
        diagnostics.report(inst.loc, diag::brokenRule, "Vulkan cannot convert a number to a microscaling float");
    if (inst.op < Op::ControlBarrier || isOwn(inst.op)) return;
    ir::resolveOperands(inst);
    const Constants constants = constantsOf(inst.op);
    for (uint32_t i = 0; i < std::min(inst.operandCount, 32U); ++i)
        if ((constants.operands >> i & 1) && !ir::isConstant(inst.operand(i)) && !ir::isSpecializable(inst.operand(i)))
            return diagnostics.report(inst.loc, diag::needsConstant, constants.what);
    if (hasInvalidCluster(inst)) diagnostics.report(inst.loc, diag::invalidClusterSize);
    if (computesOnStorageFloats(inst))
        diagnostics.report(inst.loc, diag::brokenRule, "subgroups can only move bfloat16 and narrower floats");
    if (inst.op >= Op::SDot && inst.op <= Op::SUDotAccSat &&
        bitWidth(ir::kindOf(inst.type)) < bitWidth(ir::kindOf(inst.operand(0)->type)))
        diagnostics.report(inst.loc, diag::brokenRule, "the sum of a dot product must be as wide as its factors");
    checkSynchronization(diagnostics, inst);
}

} // namespace

void checkOperands(ir::Module& module, ir::Function& function) {
    ir::forEachInst(*function.body, [&](Inst& inst) { check(module, inst); });
}

} // namespace argot::passes
