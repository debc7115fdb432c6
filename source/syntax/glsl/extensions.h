// The GLSL extensions that the compiler implements.
#pragma once

#include "support/containers.h"
#include "support/name.h"

namespace argot {

bool isGlslExtension(std::string_view name);
/// Whether glslc has it and we do not.
bool isUnbuiltGlslExtension(std::string_view name);

/// The extensions that `#extension` turns on and off along with this one.
SmallVector<NameKey> impliedGlslExtensions(Name name);

} // namespace argot
