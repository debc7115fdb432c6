// Shader parameters: the variables behind their descriptors, and places that lead to those.
#pragma once

#include "lower/lowering.h"

namespace argot::lower {

/// A field of the struct in `root`, which is a program's globals or an entry point's uniforms.
Place parameterPlace(Frame& frame, const binding::Parameter& root, uint32_t field);
/// A field, the contents of a group, or the element `index` of an array.
Place partOfParameter(Frame& frame, const Place& whole, uint32_t field, Inst* index);
Inst* loadParameter(Frame& frame, const Place& place);

} // namespace argot::lower
