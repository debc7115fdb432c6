// What a component consists of, and what can be made from it.
#pragma once

#include "compiler.h"
#include "layout.h"

namespace argot::compatibility {

struct Program {
    struct EntryPoint {
        const ModuleSource* module;
        Result::Function function;
    };

    std::vector<const ModuleSource*> modules;
    std::vector<EntryPoint> entryPoints;
    std::vector<std::string> conformances;
    /// What `linkWithOptions` does to the request of a target.
    std::vector<std::function<void(Request&)>> adjustments;

    void add(const Program& other);
    SlangInt countGenericParameters() const;
    /// Takes as many arguments as there are generic parameters.
    void specialize(std::span<const slang::SpecializationArg> arguments);

    Request request(const Request& target) const;
};

} // namespace argot::compatibility
