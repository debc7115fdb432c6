#include "syntax/glsl/directives.h"

#include "syntax/diagnostics.h"
#include "syntax/glsl/diagnostics.h"
#include "syntax/glsl/extensions.h"
#include "syntax/literals.h"

namespace argot {

std::optional<Stage> findGlslStage(std::string_view name) {
    switch (keyOf(name)) {
    case "vert"_n: return Stage::Vertex;
    case "tesc"_n:
    case "tesscontrol"_n: return Stage::Hull;
    case "tese"_n:
    case "tesseval"_n: return Stage::Domain;
    case "geom"_n: return Stage::Geometry;
    case "frag"_n: return Stage::Fragment;
    case "comp"_n: return Stage::Compute;
    case "rgen"_n: return Stage::RayGeneration;
    case "rint"_n: return Stage::Intersection;
    case "rahit"_n: return Stage::AnyHit;
    case "rchit"_n: return Stage::ClosestHit;
    case "rmiss"_n: return Stage::Miss;
    case "rcall"_n: return Stage::Callable;
    case "task"_n: return Stage::Task;
    default: return findStage(name);
    }
}

bool GlslDirectives::handle(const Token& directive, View<Token> rest, size_t position) {
    switch (directive.text) {
    case "version"_n: handleVersion(directive, rest, position); break;
    case "extension"_n: handleExtension(directive, rest, position); break;
    case "pragma"_n: handlePragma(rest); break;
    default: return false;
    }
    SmallVector<Token> line{directive};
    line.append(rest);
    kept_.emplace_back(position, workspace_.arena.copy(line));
    return true;
}

void GlslDirectives::handleVersion(const Token& directive, View<Token> rest, size_t position) {
    const auto refuse = [&](const char* why) {
        workspace_.diagnostics.report(directive.loc, diag::invalidVersion, why);
    };
    if (version != 0 || position != 0) return refuse("it must come once, before anything else");
    if (rest.empty() || rest[0].kind != TokenKind::Number) return refuse("expected a number");
    version = static_cast<uint32_t>(parseNumber(workspace_, rest[0], Dialect::Glsl).value);
    isEs = rest.size() > 1 && rest[1].is("es"_n);
    if (rest.size() > 2 || (rest.size() == 2 && !isEs && !rest[1].is("core"_n)))
        return refuse("Vulkan has only the profiles 'core' and 'es'");
    if (!contains(isEs ? View<uint32_t>{310, 320} : View<uint32_t>{140, 150, 330, 400, 410, 420, 430, 440, 450, 460},
                  version))
        refuse("Vulkan takes the versions from 140 to 460, '310 es' and '320 es'");
}

void GlslDirectives::handleExtension(const Token& directive, View<Token> rest, size_t position) {
    Diagnostics& diagnostics = workspace_.diagnostics;
    if (rest.size() != 3 || rest[1].kind != TokenKind::Colon ||
        !contains(View<Name>{"require"_n, "enable"_n, "warn"_n, "disable"_n}, rest[2].text))
        return diagnostics.report(directive.loc, diag::expectedInDirective,
                                  "'NAME : require', 'enable', 'warn' or 'disable'", "extension");
    const Name name = rest[0].text;
    const bool enables = !rest[2].is("disable"_n);
    if (name == "all"_n) {
        if (enables && !rest[2].is("warn"_n))
            diagnostics.report(directive.loc, diag::expectedInDirective, "'warn' or 'disable' for 'all'", "extension");
        for (size_t i = extensionChanges.size(); i-- != 0 && !enables;)
            extensionChanges.push_back({extensionChanges[i].name, false, position});
        return;
    }
    if (!isGlslExtension(name.text()))
        return diagnostics.report(directive.loc,
                                  rest[2].is("require"_n) ? diag::unsupportedExtension : diag::ignoredExtension, name,
                                  isUnbuiltGlslExtension(name.text()) ? "; it is known, but not supported yet" : "");
    extensionChanges.push_back({name, enables, position});
    for (const NameKey implied : impliedGlslExtensions(name))
        if (enables) extensionChanges.push_back({implied, true, position});
}

void GlslDirectives::handlePragma(View<Token> rest) {
    if (rest.empty()) return;
    usesVulkanMemoryModel |= rest[0].is("use_vulkan_memory_model"_n);
    indexesWith64Bits |= rest[0].is("shader_64bit_indexing"_n);
    isAllInvariant |= rest.size() > 3 && rest[0].is("STDGL"_n) && rest[1].is("invariant"_n) && rest[3].is("all"_n);
    if (rest.size() > 2 && rest[0].is("shader_stage"_n)) stage = findGlslStage(rest[2].text.text());
}

std::optional<std::string> GlslDirectives::builtinMacro(Name name) {
    switch (name) {
    case "__VERSION__"_n: return std::to_string(version);
    case "__FILE__"_n: return "0";
    case "GL_ES"_n: return isEs ? std::optional("1") : std::nullopt;
    case "GL_core_profile"_n: return isEs ? std::nullopt : std::optional("1");
    case "GL_FRAGMENT_PRECISION_HIGH"_n: return "1";
    default: return isGlslExtension(name.text()) ? std::optional("1") : std::nullopt;
    }
}

std::string GlslDirectives::print(View<Token> tokens) const {
    std::string text;
    size_t printed = 0;
    for (const auto& [position, line] : kept_) {
        if (position > printed) text += printTokens(tokens.subspan(printed, position - printed)) + "\n";
        text += "#" + printTokens(line) + "\n";
        printed = position;
    }
    return text + printTokens(tokens.subspan(printed));
}

} // namespace argot
