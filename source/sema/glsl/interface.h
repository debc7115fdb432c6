// What a shader shares with the application and with other stages: descriptors, inputs, outputs and payloads.
//
// A variable with the modifier `In` or `Out` has a storage class of its own, and `lower/glsl` declares it.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// Checks the set and binding of an opaque uniform or of a block.
void addDescriptor(Shader& shader, ast::VarDecl& variable);

/// Checks an input, an output, a payload or shared memory.
void addInterfaceVariable(Shader& shader, ast::VarDecl& variable);

/// Whether an input or output has an element for each vertex or primitive.
bool isArrayed(const Shader& shader, const ast::Decl& variable);

/// How many elements the stage gives such a variable; 0 while that is not known.
uint32_t impliedSize(const Shader& shader, const ast::Decl& variable);

/// Gives an array without a size the size of `sized`.
void resizeArray(Shader& shader, ast::Decl& variable, Type sized, SourceLoc loc);

/// Once the whole shader is known, sizes its arrays and assigns bindings and locations.
void finishInterface(Shader& shader);

} // namespace argot::sema::glsl
