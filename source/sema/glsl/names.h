// What a name means in a shader, and which built-in names the shader may use.
//
// In the prelude, `[__requires(A, B)]` needs one of those extensions, `[__stages(a, b)]` one of those stages, and
// `[__since(desktop, es)]` that version or else one of the extensions. `[__before(version)]` needs an earlier desktop
// version. A shader gets its own copy of each built-in variable that it names. `gl_in[i].gl_Position` is the array
// `gl_in__gl_Position`, so that only members in use exist.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

Expr* checkName(const Site& site, SourceLoc loc, Name name);

bool isForStage(Stage stage, const ast::Decl& decl);

/// Reports a declaration of the prelude that the shader's stage, version or extensions do not have.
bool requireAvailable(Shader& shader, SourceLoc loc, const ast::Decl& decl);

/// A declaration of GLSL's prelude that the checker relies on.
ast::Decl& libraryDecl(Context& context, Name name);

/// Whether the name is that of a built-in array of blocks, such as `gl_in`.
bool isBuiltInBlock(Name name);
Name builtInMemberName(Context& context, Name block, Name member);

/// Gives the built-in variable `name` the qualifiers and size of `written`. Returns false if there is none.
bool redeclareBuiltIn(Shader& shader, ast::Decl& written, Name name);
void redeclareBuiltInBlock(Shader& shader, ast::ContainerDecl& block, const ast::VarDecl& instance);

} // namespace argot::sema::glsl
