#include "api/glsl.h"

#include "sema/glsl/mixed.h"
#include "sema/modules.h"
#include "support/codegen_diagnostics.h"
#include "syntax/glsl/directives.h"

namespace argot {
namespace {

sema::glsl::Options glslOptions(const Request& request, const Request::Source& source, Diagnostics& diagnostics) {
    const std::string& stage =
        source.stage.empty() && !request.entryPoints.empty() ? request.entryPoints[0].stage : source.stage;
    if (!stage.empty() && !findGlslStage(stage)) diagnostics.report({}, diag::unknownStage, stage);
    return {findGlslStage(stage), request.assignBindings, request.assignLocations};
}

} // namespace

bool isGlsl(const Request::Source& source) {
    return source.language == Language::ByExtension ? sema::glsl::isGlslPath(source.path)
                                                    : source.language == Language::Glsl;
}

std::vector<sema::Module*> loadSources(sema::Context& context, const Request& request, View<const SourceFile*> files) {
    std::vector<const SourceFile*> slang;
    for (size_t i = 0; i < files.size(); ++i)
        if (!isGlsl(request.sources[i])) slang.push_back(files[i]);
    const size_t known = context.modules.size();
    std::vector<sema::Module*> modules = sema::loadModules(context, slang);
    for (size_t i = known; i < context.modules.size(); ++i)
        if (sema::glsl::isMixed(context.modules[i])) sema::glsl::adaptMixedModule(context, context.modules[i]);
    for (size_t i = 0; i < files.size(); ++i) {
        if (!isGlsl(request.sources[i])) continue;
        if (request.output == Request::Output::Module)
            context.report({}, diag::notSupportedYet, "a module file made from GLSL");
        modules.push_back(
            &sema::glsl::loadShader(context, *files[i], glslOptions(request, request.sources[i], context.diagnostics)));
    }
    return modules;
}

} // namespace argot
