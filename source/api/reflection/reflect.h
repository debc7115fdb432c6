#pragma once

#include "argot/reflection.hpp"
#include "binding/program.h"

namespace argot {

/// Describes a linked program, and the types that `typeNames` stand for in its modules.
reflection::Program reflect(sema::Context& context, const binding::Program& program, View<std::string> typeNames);

} // namespace argot
