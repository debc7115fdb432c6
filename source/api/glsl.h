// From a request to what the GLSL front end needs.
#pragma once

#include "argot/argot.hpp"
#include "sema/glsl/dialect.h"

namespace argot {

bool isGlsl(const Request::Source& source);

/// The modules of a request's files: those in Slang, then those in GLSL.
std::vector<sema::Module*> loadSources(sema::Context& context, const Request& request, View<const SourceFile*> files);

} // namespace argot
