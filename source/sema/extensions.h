// Finds the extensions, and the default members of interfaces, that apply to a type.
#pragma once

#include "sema/context.h"

namespace argot::sema {

using Containers = SmallVector<ast::ContainerDecl*>;

/// Files an extension under the names of its members, or an interface under those of its defaults.
void registerMembers(Context& context, ast::ContainerDecl& container);

/// The extensions with a member of this name that may apply to `type`, and the interfaces with a default for it.
Containers findProviders(Context& context, Name name, Type type);
/// The extensions that may make `type` conform to an interface.
Containers findConformingExtensions(Context& context, ast::ContainerDecl& interface, Type type);

/// The generic arguments with which an extension applies to `type`, if it does.
std::optional<Terms> matchExtension(Context& context, ast::ContainerDecl& extension, Type type);

} // namespace argot::sema
