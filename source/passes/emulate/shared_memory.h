// What an entry point needs of its workgroup.
#pragma once

#include "ir/module.h"

namespace argot::passes::emulate {

inline constexpr Name scratchName = "emulationScratch"_n;

struct SharedMemory {
    /// At least: padding is the driver's choice, and an array that specialization sizes counts as one element.
    uint64_t bytes = 0;
    /// The part of that which emulation added.
    uint64_t scratchBytes = 0;
    /// A use of the largest variable.
    SourceLoc loc{};
};

SharedMemory sharedMemoryOf(const ir::Module& module, const ir::EntryPoint& entryPoint);
bool reachesCooperativeMatrices(const ir::EntryPoint& entryPoint);

} // namespace argot::passes::emulate
