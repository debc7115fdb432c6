#pragma once

#include "binding/program.h"

namespace argot::binding {

std::vector<EntryPoint> findEntryPoints(sema::Context& context, View<sema::Module*> modules,
                                        View<EntryPointRequest> requests, const Options& options);

} // namespace argot::binding
