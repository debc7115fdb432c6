// What is deprecated, or removed from some language version on.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Reports a use of a declaration marked `[deprecated]` or `[RemovedSince]`.
void checkAvailability(const Site& site, SourceLoc loc, const ast::Decl& decl);
/// The first argument of `[RemovedSince]`, if it is a valid version.
std::optional<int> removalVersionOf(const ast::Attribute& attribute);
/// Reports syntax that Slang 2025 deprecates and Slang 2026 removes.
void reportRetired(Context& context, const Module& module, SourceLoc loc, const char* syntax, const char* advice);

} // namespace argot::sema
