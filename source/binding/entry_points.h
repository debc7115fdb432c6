#pragma once

#include "binding/program.h"

namespace argot::binding {

/// The stage that a function's attributes give it.
std::optional<Stage> declaredStage(sema::Context& context, const ast::Decl& function);

/// A name that the application asks for is an expression, so that it may be qualified and have generic arguments.
/// Null if it means nothing in the module.
const sema::Expr* checkRequest(sema::Context& context, sema::Module& module, const std::string& name);

std::vector<EntryPoint> findEntryPoints(sema::Context& context, View<sema::Module*> modules,
                                        View<EntryPointRequest> requests, const Options& options);

} // namespace argot::binding
