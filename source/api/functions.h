#pragma once

#include "sema/context.h"

#include <argot/argot.hpp>

namespace argot {

/// The functions that the modules declare outside types, in order.
std::vector<Result::Function> listFunctions(sema::Context& context, View<sema::Module*> modules);

} // namespace argot
