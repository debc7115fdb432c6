// Where the shared lowering hands over to what only GLSL has.
#pragma once

#include "lower/lowering.h"

namespace argot::lower::glsl {

/// Adds a shader's `main` with its execution modes.
void lowerEntryPoint(Lowering& lowering, const binding::EntryPoint& entryPoint);

/// An input, output, payload or built-in variable, or shared memory with a layout or an initial value.
Place lowerVariable(Lowering& lowering, ast::Decl& variable);

/// Implements the functions of `prelude/glsl/intrinsics.slang`. Null for any other name.
Inst* callIntrinsic(Frame& frame, Name name, Type result, Places arguments);

} // namespace argot::lower::glsl
