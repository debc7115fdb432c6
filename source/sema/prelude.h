// Parses the prelude one declaration at a time, as lookup reaches it.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Declares what the `libraries` have under a name in a namespace, built-in type names included.
void loadPreludeDeclarations(Context& context, uint8_t libraries, const ast::ContainerDecl& space, Name name);
/// Declares the extensions and interfaces that are filed under a member's or an interface's name.
void loadPreludeExtensions(Context& context, PreludeKey kind, Name name);
/// Declares everything, so that a test can check it.
void loadWholePrelude(Context& context);

} // namespace argot::sema
