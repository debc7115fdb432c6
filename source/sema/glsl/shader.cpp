#include "sema/glsl/shader.h"

#include "syntax/parser.h"

namespace argot::sema::glsl {
namespace {

struct Shaders : Component {
    std::vector<std::unique_ptr<Shader>> all;
};

} // namespace

bool Shader::has(NameKey extension) {
    const auto& changes = directives.extensionChanges;
    const size_t position = parser ? static_cast<size_t>(parser->next - module.tokens[0].data()) : SIZE_MAX;
    for (; appliedChanges_ < changes.size() && changes[appliedChanges_].position <= position; ++appliedChanges_) {
        // The parser may stand just after the statement that is being checked.
        const GlslDirectives::ExtensionChange& change = changes[appliedChanges_];
        if (!change.enables && change.position == position) break;
        if (change.enables)
            enabled_.insert(change.name);
        else
            enabled_.erase(change.name);
    }
    return enabled_.contains(extension);
}

bool Shader::requireExtension(SourceLoc loc, std::string_view feature, View<Name> extensions) {
    if (std::any_of(extensions.begin(), extensions.end(), [&](Name extension) { return has(extension); })) return true;
    context.report(loc, diag::missingExtension, feature, extensions[0]);
    return false;
}

bool Shader::requireVersion(SourceLoc loc, std::string_view feature, uint32_t desktop, uint32_t es,
                            View<Name> extensions) {
    if (isAtLeast(desktop, es) ||
        std::any_of(extensions.begin(), extensions.end(), [&](Name extension) { return has(extension); }))
        return true;
    if (isEs() && es == 0)
        context.report(loc, diag::notInEs, feature);
    else
        context.report(loc, diag::missingVersion, feature,
                       isEs() ? std::to_string(es) + " es" : std::to_string(desktop));
    return false;
}

const ExecutionMode* Shader::findMode(spv::ExecutionMode mode) const {
    const auto found =
        std::find_if(modes.begin(), modes.end(), [&](const ExecutionMode& each) { return each.mode == mode; });
    return found == modes.end() ? nullptr : &*found;
}

Shader& createShader(Context& context, Module& module, const Options& options) {
    return *context.state<Shaders>().all.emplace_back(std::make_unique<Shader>(context, module, options));
}

Shader& shaderOf(Context& context, const Module& module) {
    const auto& all = context.state<Shaders>().all;
    return **std::find_if(all.rbegin(), all.rend(), [&](const auto& shader) { return &shader->module == &module; });
}

} // namespace argot::sema::glsl
