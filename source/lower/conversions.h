// Conversions, constructions and default values, by concrete checked types.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Between numeric, enum and pointer types, or an interface and a type that its value is known to have.
Inst* convertValue(Frame& frame, Inst* value, Type from, Type to);
/// Builds an aggregate from its parts, or a vector or matrix from any numbers that fill it. Parts past the last take
/// their default.
Inst* constructValue(Frame& frame, Type type, Insts parts);
/// Null if the value is left undefined.
Inst* defaultValue(Frame& frame, Type type, sema::DefaultKind kind);

} // namespace argot::lower
