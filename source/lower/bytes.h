// Values seen as bytes: casts of their bits, and byte-address buffers.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The value of type `to` that has the bytes of `value`, then zeros.
Inst* reinterpretValue(Frame& frame, const Place& value, Type to);

/// A buffer's descriptor seen as an array of `element`.
Place viewBuffer(Frame& frame, Inst* buffer, Type element);
Inst* loadBytes(Frame& frame, Inst* buffer, Inst* offset, Type type);
void storeBytes(Frame& frame, Inst* buffer, Inst* offset, const Place& value);

} // namespace argot::lower
