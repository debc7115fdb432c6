// Shader parameters: the variables behind their descriptors, and places that lead to those.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// A field of the struct in `root`, which is a program's globals or an entry point's uniforms.
Place parameterPlace(Frame& frame, const binding::Parameter& root, uint32_t field);
/// A field, the contents of a group, or the element `index` of an array.
Place partOfParameter(Frame& frame, const Place& whole, uint32_t field, Inst* index);
Inst* loadParameter(Frame& frame, const Place& place);

/// Adds the variables of a parameter and of all inside it, used or not.
void declareParameters(Lowering& lowering, const binding::Parameter& parameter, InstList& variables);

} // namespace argot::lower
