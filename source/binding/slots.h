#pragma once

#include "binding/program.h"

namespace argot::binding {

/// Gives every descriptor of the program a set and a binding: first those written in the source, then the lowest
/// free ones in the order of declaration. A parameter block takes a set of its own.
void assignSlots(sema::Context& context, Program& program);

bool isParameterBlock(const Parameter& parameter);
/// Whether the parameter itself, apart from its children, has a binding.
bool takesDescriptor(const Parameter& parameter);

} // namespace argot::binding
