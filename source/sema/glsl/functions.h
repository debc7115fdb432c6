// The shader's own functions: their declarations, and the choice among overloads.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// Checks the body too, if `parser` stands at one.
void declareFunction(Shader& shader, ast::FuncDecl& function, Parser& parser);

/// Gives `main` the attribute of an entry point. Null if there is none.
ast::FuncDecl* markEntryPoint(Shader& shader, SourceLoc end);

/// Whether a name has so many overloads that it should be looked up only once the arguments are known.
bool hasManyOverloads(const Site& site, Name name);

/// Calls a function of the shader's own or a built-in one.
Expr* callFunction(const Site& site, SourceLoc loc, Name name, View<Candidate> candidates, Exprs arguments);

} // namespace argot::sema::glsl
