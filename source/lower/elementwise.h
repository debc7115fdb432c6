#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// The body of a function marked `[__elementwise]` handles scalars and vectors of its last generic parameter. This
/// applies it to each row of a matrix and each element of a cooperative type, and computes in `float` what SPIR-V
/// only stores. The option `Float` computes doubles in `float` too, `Scalar` splits vectors as well, and
/// `CooperativeVector` leaves those whole. Gives nothing if the body handles the type itself.
std::optional<Place> callElementwise(Frame& frame, const Term* function, Places arguments);

} // namespace argot::lower
