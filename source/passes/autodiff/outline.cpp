#include "passes/autodiff/outline.h"

namespace argot::passes::autodiff {

Outline::Outline(const ir::Function& function, const Activity& activity) : activity_(activity) {
    addBlock(*function.body, nullptr, 0);
}

bool Outline::isActive(const ir::Block& block) const {
    const View<Segment*> segments = segmentsOf(block);
    return std::any_of(segments.begin(), segments.end(), [](const Segment* segment) { return segment->isActive; });
}

bool Outline::isActive(Inst& inst) const {
    for (const Inst* inner : ir::blocksOf(inst))
        if (isActive(*static_cast<const ir::Block*>(inner))) return true;
    if (!ir::isJump(inst.op) && inst.op != Op::Loop)
        return activity_.isActive(inst.op == Op::ReturnValue ? inst.operand(0) : &inst);
    const List<ir::Phi*>& phis = ir::joinOf(inst).values;
    return std::any_of(phis.begin(), phis.end(), [&](ir::Phi* phi) { return activity_.isActive(phi); });
}

uint32_t Outline::addBlock(const ir::Block& block, const ir::Construct* loop, uint32_t depth) {
    std::vector<Segment*> segments{&storage_.emplace_back(Segment{.loop = loop})};
    homes_[&block] = segments[0];
    for (const ir::Phi* parameter : block.parameters.values) homes_[parameter] = segments[0];
    uint32_t outermost = ~0U;
    for (Inst* inst = block.first; inst; inst = inst->next) {
        Segment& segment = *segments.back();
        segment.instructions.push_back(inst);
        homes_[inst] = &segment;
        uint32_t reach = ir::isJump(inst->op) ? depths_[inst->operand(0)] : ~0U;
        if (auto* construct = ir::isConstruct(inst->op) ? static_cast<ir::Construct*>(inst) : nullptr) {
            depths_[construct] = depth;
            for (const Inst* inner : ir::blocksOf(*inst))
                reach = std::min(reach, addBlock(*static_cast<const ir::Block*>(inner),
                                                 inst->op == Op::Loop ? construct : loop, depth + 1));
            for (const ir::Phi* result : construct->results.values) homes_[result] = &segment;
            if (reach < depth) segments.push_back(&storage_.emplace_back(Segment{.loop = loop}));
        }
        segment.isActive |= isActive(*inst);
        outermost = std::min(outermost, reach);
    }
    segments_[&block] = std::move(segments);
    return outermost;
}

} // namespace argot::passes::autodiff
