// A result or parameter to which every path passes the same value is that value, if it is visible there.
//
//   before:  %x = If %c { Exit %a } { Exit %a }
//   after:   If %c { Exit } { Exit }, and %a in place of %x
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// Numbers values in order, so that one with a lower number than a construct is defined before it.
void number(ir::Block& block, uint32_t& next) {
    for (ir::Phi* parameter : block.parameters.values) parameter->mark = next++;
    for (Inst* inst = block.first; inst; inst = inst->next) {
        inst->mark = next++;
        for (Inst* inner : ir::blocksOf(*inst)) number(*static_cast<ir::Block*>(inner), next);
        if (ir::isConstruct(inst->op))
            for (ir::Phi* result : static_cast<ir::Construct*>(inst)->results.values) result->mark = next++;
    }
}

Inst* onlyValue(ir::Module& module, ir::Phi& phi, uint32_t firstInvisible) {
    Inst* only = module.undefined(phi.type);
    for (const Inst* jump : phi.join->jumps) {
        Inst* value = ir::resolve(ir::passedValues(*jump)[phi.index]);
        if (value == &phi || value == only || value->op == Op::Undef) continue;
        if (only->op != Op::Undef) return nullptr;
        only = value;
    }
    return only->has(ir::Global) || only->mark < firstInvisible ? only : nullptr;
}

bool simplifyJoin(ir::Module& module, ir::Join& join, uint32_t firstInvisible) {
    bool changed = false;
    for (ir::Phi* phi : join.values)
        if (Inst* value = onlyValue(module, *phi, firstInvisible)) {
            ir::replace(*phi, value);
            changed = true;
        }
    if (changed) ir::removePhis(join, [](const ir::Phi& phi) { return phi.has(ir::Replaced); });
    return changed;
}

bool simplifyConstruct(ir::Module& module, ir::Construct& construct) {
    bool changed = false;
    if (construct.op == Op::Loop) {
        changed |= simplifyJoin(module, construct.block(1).parameters, construct.block(0).first->mark);
        changed |= simplifyJoin(module, construct.block(0).parameters, construct.mark);
    }
    return simplifyJoin(module, construct.results, construct.mark) || changed;
}

} // namespace

void removeTrivialPhis(ir::Module& module, ir::Function& function) {
    const std::vector<ir::Construct*> constructs = ir::collectJumps(module, function);
    uint32_t next = 0;
    number(*function.body, next);
    // A round settles at least one level of nested loops.
    for (bool changed = true; std::exchange(changed, false);)
        for (ir::Construct* construct : constructs) changed |= simplifyConstruct(module, *construct);
}

} // namespace argot::passes
