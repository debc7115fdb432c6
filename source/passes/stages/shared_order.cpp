// Drivers lay shared memory out in the order of its variables. Shaders in wide use, such as ggml's attention, write
// past the end of one and survive only in the order that glslc gives, which is that of their first mention in the
// source.
//
//   before:  Workgroup %second, which main uses first; Workgroup %first
//   after:   the interface lists %first, %second, so they are declared in that order
#include "passes/stages/passes.h"

namespace argot::passes {

void orderSharedVariables(ir::Module& module) {
    for (ir::EntryPoint& entryPoint : module.entryPoints) {
        InstList ranked;
        for (Inst* variable : reachOf(entryPoint).variables)
            if (variable->value != 0 && !contains(entryPoint.interface, variable)) ranked.push(variable);
        std::ranges::sort(ranked, {}, &Inst::value);
        entryPoint.interface.append(ranked);
    }
}

} // namespace argot::passes
