// Vulkan's rules for atomic operations and barriers.
#pragma once

#include "ir/ir.h"
#include "support/diagnostics.h"

namespace argot::passes {

constexpr bool isAtomic(Op op) {
    return (op >= Op::AtomicLoad && op <= Op::AtomicXor) || op == Op::AtomicFAddEXT || op == Op::AtomicFMinEXT ||
           op == Op::AtomicFMaxEXT;
}

/// Passes over other instructions.
void checkSynchronization(Diagnostics& diagnostics, const ir::Inst& inst);

} // namespace argot::passes
