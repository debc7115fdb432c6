// Where the shared front end hands over to GLSL's rules.
#pragma once

#include "sema/context.h"
#include "support/stage.h"

namespace argot::sema::glsl {

struct Options {
    /// By default that of the file's extension, or of its `#pragma shader_stage`.
    std::optional<Stage> stage;
    /// Whether what lacks a `binding` or a `location` gets the lowest free one; otherwise it is an error.
    bool assignsBindings = true;
    bool assignsLocations = true;
};

/// Whether a file's extension marks it as GLSL.
bool isGlslPath(std::string_view path);

/// Preprocesses, parses and checks a shader.
Module& loadShader(Context& context, const SourceFile& file, const Options& options);
std::string preprocessShader(Context& context, const SourceFile& file);

/// The type that a name such as `vec3` spells, or null.
Type builtinType(TermTable& terms, Name name);

/// Null where GLSL's meaning is the same as Slang's.
Expr* checkExpression(const Site& site, ast::Expr& syntax);
void checkLocal(const Site& site, ast::VarDecl& variable);

/// Nothing if there is no implicit conversion. An exact match costs 0.
std::optional<uint32_t> implicitCost(const Site& site, Type from, Type to);

} // namespace argot::sema::glsl
