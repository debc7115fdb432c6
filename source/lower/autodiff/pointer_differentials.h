// The differential of an `IDifferentiablePtrType` flows forwards in both modes. It is followed during lowering rather
// than by the pass, so a function that takes such a pointer is expanded in place.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Gives a copy of the pointer by which its differential is found.
Inst* attachDifferential(Frame& frame, Inst* pointer, Inst* differential);
/// A pointer that is its own differential type is also followed through variables, fields and arrays.
Inst* attachedDifferential(Frame& frame, Inst* pointer, Type type);

} // namespace argot::lower
