// What can be known of the slice that a clamping tensor load reads, from the instructions that made its layout.
#pragma once

#include "ir/builder.h"

namespace argot::passes {

constexpr size_t layoutOperand = 2;

/// Whether it is a tensor load whose clamp mode is known, and is not `Undefined`.
bool isClampedLoad(const ir::Inst& inst);

/// A load's way around clamping.
struct InteriorPath {
    /// Whether the slice lies inside its tensor. Without a decode function, its rows must also be aligned, because an
    /// unclamped load is faster only if the driver can see that they are.
    ir::Inst* applies;
    /// Stands for the load's layout where that holds.
    ir::Inst* layout;
};

/// Whether it is a clamped load whose whole layout is in sight.
bool hasInteriorPath(const ir::Inst& inst);
InteriorPath addInteriorPath(ir::Builder& builder, const ir::Inst& load);

} // namespace argot::passes
