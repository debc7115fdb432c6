// What the views of slang-reflection.h look at. A view of a type, a variable or an attribute is the address of ours.
#pragma once

#include "compiler.h"

namespace argot::compatibility {

struct NamedFunction : slang::FunctionReflection {
    std::string name;
};

struct EntryPointLayout : slang::EntryPointReflection {
    reflection::EntryPoint entryPoint;
    /// Its parameters as one struct, inside a constant buffer if they have one.
    reflection::Variable scope;
};

struct Layout : slang::ShaderReflection {
    /// Types are looked up later, with the request that gave the reflection.
    Layout(reflection::Program reflected, Compiler& compiler, Request request);

    reflection::Program program;
    reflection::Variable scope;
    std::vector<EntryPointLayout> entryPoints;
    std::map<std::string, reflection::Type> namedTypes;
    Compiler& compiler;
    Request request;
};

std::string fullNameOf(slang::TypeReflection* type);

} // namespace argot::compatibility
