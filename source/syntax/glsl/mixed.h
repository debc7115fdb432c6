// GLSL's declarations inside Slang. They become Slang's own: a block is a struct and a variable.
#pragma once

#include "syntax/slang/modifiers.h"

namespace argot {

/// After the modifiers of a declaration in a namespace. Returns false if the rest is Slang; it may have taken more
/// modifiers even so. `layout(...) in;` becomes an empty namespace `__layout` with those attributes.
bool parseMixedDeclaration(Parser& parser, Modifiers& modifiers, ast::ContainerDecl& container);

} // namespace argot
