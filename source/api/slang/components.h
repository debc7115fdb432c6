// The objects behind IComponentType and the interfaces derived from it.
#pragma once

#include "program.h"

namespace argot::compatibility {

/// A session, as its components see it.
struct Owner {
    slang::ISession& session;
    Compiler& compiler;
};

/// The session owns it, and its references count as the session's, so that neither outlives the other.
using OwnedModule = std::shared_ptr<slang::IModule>;
OwnedModule makeModule(Owner owner, std::string name, ModuleSource source);

slang::IComponentType* newComponent(Owner owner, Program program);
slang::ITypeConformance* newConformance(Owner owner, std::string conformance);

/// Null if the component is not of this session.
const Program* programOf(slang::IComponentType* component, const slang::ISession& session);

} // namespace argot::compatibility
