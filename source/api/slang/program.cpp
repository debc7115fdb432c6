#include "program.h"

#include <algorithm>

namespace argot::compatibility {

void Program::add(const Program& other) {
    for (const ModuleSource* module : other.modules)
        if (!std::ranges::count(modules, module)) modules.push_back(module);
    std::ranges::copy(other.entryPoints, std::back_inserter(entryPoints));
    std::ranges::copy(other.conformances, std::back_inserter(conformances));
    std::ranges::copy(other.adjustments, std::back_inserter(adjustments));
}

SlangInt Program::countGenericParameters() const {
    SlangInt count = 0;
    for (const EntryPoint& entryPoint : entryPoints) count += entryPoint.function.genericParameterCount;
    return count;
}

void Program::specialize(std::span<const slang::SpecializationArg> arguments) {
    auto next = arguments.begin();
    for (EntryPoint& entryPoint : entryPoints) {
        const uint32_t count = std::exchange(entryPoint.function.genericParameterCount, 0);
        for (uint32_t i = 0; i < count; ++i, ++next) {
            const bool isType = next->kind == slang::SpecializationArg::Kind::Type;
            entryPoint.function.name += (i ? ", " : "<") + (isType ? fullNameOf(next->type) : textOf(next->expr));
        }
        if (count) entryPoint.function.name += " >";
    }
}

Request Program::request(const Request& target) const {
    Request result = target;
    result.separateModules = true;
    for (const auto& adjust : adjustments) adjust(result);
    std::ranges::copy(conformances, std::back_inserter(result.conformances));
    for (const ModuleSource* module : modules) result.sources.push_back({module->path});
    for (const auto& [module, function] : entryPoints)
        result.entryPoints.push_back(
            {function.name, function.stage, std::ranges::find(modules, module) - modules.begin()});
    return result;
}

} // namespace argot::compatibility
