// The locations of inputs and outputs, and their places in transform feedback buffers.
#pragma once

#include "sema/glsl/shader.h"

namespace argot::sema::glsl {

/// Gives a location to each input and output that needs one, and reports those that overlap.
void assignLocations(Shader& shader);

/// Gives an output the stream and buffer that are the default where it is declared, and its members their offsets.
void placeCapturedOutput(Shader& shader, ast::VarDecl& variable);

} // namespace argot::sema::glsl
