// SPIR-V wants constants for scopes, memory semantics, and the operands that choose a cooperative operation's form,
// and wants atomics to work on memory that other invocations can see. Anything else is an error.
//
//   legal:    CooperativeMatrixLoadKHR %p, uint 0, %stride
//   illegal:  CooperativeMatrixLoadKHR %p, %layout, %stride
#include "passes/passes.h"

namespace argot::passes {
namespace {

bool isAtomic(Op op) {
    return (op >= Op::AtomicLoad && op <= Op::AtomicXor) || op == Op::AtomicFAddEXT || op == Op::AtomicFMinEXT ||
           op == Op::AtomicFMaxEXT;
}

struct Rule {
    uint32_t operands = 0; ///< One bit for each.
    const char* what = "";
};

Rule ruleFor(Op op) {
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
    constexpr uint64_t offsetBit = 0x10;
    return mask != inst.operands().end() && ((*mask)->value & offsetBit) != 0;
}

/// Of vectors, SPIR-V has only arithmetic on halves, and of floats, no bitwise operation.
bool hasAtomicType(const Inst& atomic) {
    Inst* type = atomic.type ? atomic.type : atomic.operands().back()->type;
    const bool isFloatArithmetic = atomic.op > Op::AtomicXor;
    if (type->op == Op::TypeVector)
        return ir::kindOf(type) == ScalarKind::Half && ir::partCount(type) != 3U &&
               (isFloatArithmetic || atomic.op == Op::AtomicExchange);
    if (type->op == Op::TypeInt) return bitWidth(ir::kindOf(type)) >= 32;
    return type->op == Op::TypeFloat && !isStorageFloat(ir::kindOf(type)) &&
           (isFloatArithmetic || atomic.op <= Op::AtomicExchange);
}

/// Only a buffer can hold an array without a size.
bool holdsUnsizedArray(const Inst& inst) {
    const auto isUnsized = [](const Inst* value) {
        const Inst* type = value->type;
        if (value->op == Op::Variable &&
            (ir::storageOf(type) == spv::StorageClass::Function || ir::storageOf(type) == spv::StorageClass::Private ||
             ir::storageOf(type) == spv::StorageClass::Workgroup))
            type = ir::pointeeOf(type);
        return type && type->has(ir::HasUnsizedArray);
    };
    return isUnsized(&inst) || std::ranges::any_of(inst.operands(), isUnsized);
}

bool interpolatesNoInput(const Inst& inst) {
    constexpr uint64_t atCentroid = 76;
    constexpr uint64_t atOffset = 78;
    if (inst.op != Op::ExtInst || inst.operandCount < 3 || inst.operand(1)->value < atCentroid ||
        inst.operand(1)->value > atOffset || inst.operand(0)->operand(0)->text->text() != "GLSL.std.450")
        return false;
    const Inst* type = ir::resolve(inst.operand(2))->type;
    return !ir::isPointer(type) || ir::storageOf(type) != spv::StorageClass::Input;
}

} // namespace

void checkConstantOperands(ir::Module& module) {
    Diagnostics& diagnostics = module.workspace.diagnostics;
    for (const ir::Function* function : module.functions)
        ir::forEachInst(*function->body, [&](Inst& inst) {
            if (hasComputedOffset(inst))
                diagnostics.report(inst.loc, diag::needsConstant, "the offset of a sample or a load");
            if (interpolatesNoInput(inst))
                diagnostics.report(inst.loc, diag::needsMemory, "an input of a fragment shader");
            if ((module.features & ir::UnsizedValues) && !diagnostics.hasErrors() && holdsUnsizedArray(inst))
                diagnostics.report(inst.loc, diag::invalidStorage, "an unsized array", "a variable");
            if (inst.op < Op::ControlBarrier || isOwn(inst.op)) return;
            ir::resolveOperands(inst);
            const Rule rule = ruleFor(inst.op);
            for (uint32_t i = 0; i < std::min(inst.operandCount, 32U); ++i)
                if ((rule.operands >> i & 1) && !ir::isConstant(inst.operand(i)) &&
                    !ir::isSpecializable(inst.operand(i)))
                    diagnostics.report(inst.loc, diag::needsConstant, rule.what);
            if (isAtomic(inst.op) &&
                contains(View<spv::StorageClass>{spv::StorageClass::Function, spv::StorageClass::Private},
                         ir::storageOf(inst.operand(0)->type)))
                diagnostics.report(inst.loc, diag::needsMemory, "a writable buffer or in groupshared memory");
            if (isAtomic(inst.op) && !hasAtomicType(inst)) diagnostics.report(inst.loc, diag::invalidAtomicType);
        });
}

} // namespace argot::passes
