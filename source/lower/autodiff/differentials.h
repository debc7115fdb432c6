// Between the differentials that programs name and the tangents of the IR, which have the shape of their primal.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// Tells the module which members of structs carry derivatives. Everything else here needs that.
void prepareTangents(Lowering& lowering);

/// The tangent of a `primal` type that a differential stands for. Null if the type has none.
Inst* toTangent(Frame& frame, Type primal, Inst* differential);
/// A null tangent is zero. What a tangent cannot tell, such as whether an optional is present, follows `value` if
/// there is one.
Inst* toDifferential(Frame& frame, Type primal, Inst* tangent, Inst* value);

Inst* zeroDifferential(Frame& frame, Type primal);
Inst* addDifferentials(Frame& frame, Type primal, Inst* first, Inst* second);

} // namespace argot::lower
