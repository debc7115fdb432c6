#include "ir/ir.h"

namespace argot::ir {
namespace {

constexpr bool isBetween(Op op, Op first, Op last) {
    return op >= first && op <= last;
}

bool isPureOpcode(Op op) {
    // These two are numbered among the operations on tensor layouts.
    if (op == Op::DemoteToHelperInvocation || op == Op::IsHelperInvocationEXT) return false;
    // Composite, conversion, arithmetic, relational and bit instructions each fill a range of opcodes.
    if (isBetween(op, Op::VectorExtractDynamic, Op::Transpose) || isBetween(op, Op::ConvertFToU, Op::BitCount) ||
        isBetween(op, Op::CreateTensorLayoutNV, Op::TensorLayoutSetBlockSizeNV) ||
        isBetween(op, Op::SDot, Op::SUDotAccSat))
        return true;
    switch (op) {
    case Op::Variable:
    case Op::AccessChain:
    case Op::InBoundsAccessChain:
    case Op::PtrAccessChain:
    case Op::ArrayLength:
    case Op::Phi:
    case Op::CopyLogical:
    case Op::ConvertUToAccelerationStructureKHR:
    case Op::SampledImage:
    case Op::Image:
    case Op::ImageTexelPointer:
    case Op::CooperativeMatrixLengthKHR:
    case Op::CooperativeMatrixLengthNV: return true;
    default: return false;
    }
}

Effect effectOfExtended(const Inst& inst) {
    if (*inst.operand(0)->operand(0)->text != "GLSL.std.450"_n) return Effect::Writes;
    switch (static_cast<spv::Glsl450>(inst.operand(1)->value)) {
    case spv::Glsl450::Modf:
    case spv::Glsl450::Frexp: return Effect::Writes;
    case spv::Glsl450::InterpolateAtCentroid:
    case spv::Glsl450::InterpolateAtSample:
    case spv::Glsl450::InterpolateAtOffset: return Effect::Convergent;
    default: return Effect::Pure;
    }
}

} // namespace

Join& joinOf(Inst& jump) {
    if (jump.op == Op::Loop) return jump.block(0).parameters;
    Construct& target = targetOf(jump);
    return jump.op == Op::Exit ? target.results : target.block(jump.op == Op::Repeat ? 0 : 1).parameters;
}

Effect effectOf(const Inst& inst) {
    const Op op = inst.op;
    if (isPureOpcode(op)) return Effect::Pure;
    switch (op) {
#define ARGOT_OP(name, effect)                                                                                         \
    case Op::name:                                                                                                     \
        return Effect::effect;
#include "grammar/own_opcodes.def"
#undef ARGOT_OP
    case Op::ExtInst: return effectOfExtended(inst);
    case Op::Load:
        return inst.operandCount > 1 && (inst.operand(1)->value & static_cast<uint32_t>(spv::MemoryAccess::Volatile))
                   ? Effect::Writes
                   : Effect::Reads;
    case Op::CooperativeVectorLoadNV:
    case Op::CooperativeVectorMatrixMulNV:
    case Op::CooperativeVectorMatrixMulAddNV: return Effect::Reads;
    case Op::CooperativeMatrixLoadKHR:
    case Op::CooperativeMatrixMulAddKHR:
    case Op::CooperativeMatrixConvertNV:
    case Op::CooperativeMatrixTransposeNV: return Effect::Convergent;
    default: break;
    }
    const bool isConvergent = isBetween(op, Op::ImageSampleImplicitLod, Op::ImageRead) ||
                              isBetween(op, Op::ImageQueryFormat, Op::ImageQuerySamples) ||
                              isBetween(op, Op::DPdx, Op::FwidthCoarse) ||
                              isBetween(op, Op::GroupNonUniformElect, Op::GroupNonUniformQuadSwap);
    return isConvergent ? Effect::Convergent : Effect::Writes;
}

} // namespace argot::ir
