// Reflects the parameters that the application binds.
#pragma once

#include "argot/reflection.hpp"
#include "binding/program.h"

namespace argot::reflection {

/// One variable for each field of `Program::globals` or `EntryPoint::uniforms`, with absolute bindings.
std::vector<Variable> describeParameters(sema::Context& context, const binding::Options& options,
                                         const binding::Parameter& root);
/// What holds the plain data of such a root, if it has any.
std::optional<Binding> bufferOf(const binding::Parameter& root);

} // namespace argot::reflection
