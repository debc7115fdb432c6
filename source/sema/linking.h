// Link-time specialization: types that one module leaves open, and another module or the application supplies.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The type that a text names in the first of the modules that has one; null if none has.
Type findTypeNamed(Context& context, View<Module*> modules, std::string_view text);

} // namespace argot::sema
