// Left to itself, a driver unrolls loops whose few instructions each stand for a great deal of code. Attention then
// takes ten times as long to create, and runs slower. A plain product is left alone, as unrolling sometimes helps it.
//
//   before:  Loop { CooperativeMatrixMulAddKHR ...; CooperativeMatrixReduceNV ... }
//   after:   the same, with DontUnroll
#include "passes/passes.h"

namespace argot::passes {
namespace {

enum Content : uint32_t {
    Product = 1U << 0,
    /// A reduction or a decoded load.
    Callback = 1U << 1,
    /// An array of matrices stays in registers only if the loop that indexes it is unrolled.
    IndexedMatrices = 1U << 2,
};

uint32_t contentOf(const Inst& inst) {
    if (inst.op == Op::AccessChain && ir::isCooperativeMatrix(ir::pointeeOf(inst.type)))
        return std::ranges::all_of(inst.operands().subspan(1), ir::isConstant) ? 0U : IndexedMatrices;
    if (!inst.type || !ir::isWorkgroupMatrix(inst.type)) return 0;
    if (inst.op == Op::CooperativeMatrixMulAddKHR) return Product;
    return inst.op == Op::CooperativeMatrixReduceNV || ir::isDecodingLoad(inst) ? Callback : 0U;
}

uint32_t markLoops(const ir::Block& block) {
    uint32_t all = 0;
    for (Inst* inst = block.first; inst; inst = inst->next) {
        uint32_t content = contentOf(*inst);
        for (const Inst* inner : ir::blocksOf(*inst)) content |= markLoops(*static_cast<const ir::Block*>(inner));
        if (inst->op == Op::Loop && content == (Product | Callback) && static_cast<ir::Construct*>(inst)->control == 0)
            static_cast<ir::Construct*>(inst)->control = static_cast<uint32_t>(spv::LoopControl::DontUnroll);
        all |= content;
    }
    return all;
}

} // namespace

void keepHeavyLoopsRolled(ir::Module& module) {
    for (const ir::Function* function : module.functions) markLoops(*function->body);
}

} // namespace argot::passes
