// The variables behind the inputs and outputs of a stage. A struct has none: each of its fields has its own.
#pragma once

#include "binding/stages/interface.h"
#include "lower/lowering.h"

namespace argot::lower {

/// Reading or writing the place reads or writes the variables. For `Vertices`, `vertex` picks one; without it, the
/// place is the array of them all. For a `Stream` it is the next vertex.
Place placeOfVarying(Frame& frame, Stage stage, const binding::Varying& root, Inst* vertex = nullptr);

/// The array of a fragment shader's input at its three vertices, if the input may be read so.
Inst* perVertexInput(Lowering& lowering, Inst& input);

/// The place of a global `in` or `out` variable of a Slang module, or of a ray payload; nothing for any other.
std::optional<Place> placeOfStageGlobal(Frame& frame, const Term* reference, Type type);

} // namespace argot::lower
