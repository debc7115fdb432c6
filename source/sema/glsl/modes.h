// The layout qualifiers that describe a whole shader, which become its execution modes.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// The `Subject`s that such a qualifier may stand on, which are none for any other name, and whether it takes a value.
std::pair<uint32_t, bool> placeOfMode(Name qualifier);

/// Takes the modes among the qualifiers of a declaration.
void applyModes(Shader& shader, const ast::Decl& decl);

/// Qualifiers without a variable, such as `layout(local_size_x = 64) in;`.
void setDefaults(Shader& shader, ast::Decl& qualifiers);

void addMode(Shader& shader, SourceLoc loc, spv::ExecutionMode mode, View<uint32_t> operands = {});

/// The three dimensions, which may be specialization constants.
const Term* workgroupSizeOf(const Shader& shader);

/// How many vertices a geometry shader's input primitive has, or 0 if it is not declared yet.
uint32_t inputVertexCount(const Shader& shader);

/// Adds the modes that follow from the stage and from `main`, and reports those that are missing.
void finishModes(Shader& shader, const ast::FuncDecl* main, SourceLoc end);

} // namespace argot::sema::glsl
