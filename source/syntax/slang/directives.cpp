#include "syntax/slang/directives.h"

#include "syntax/diagnostics.h"
#include "syntax/slang/diagnostics.h"

namespace argot {

std::optional<LanguageVersion> findLanguageVersion(std::string_view name) {
    switch (keyOf(name)) {
    case "2018"_n:
    case "default"_n:
    case "legacy"_n: return LanguageVersion::Legacy;
    case "2025"_n:
    case "202a"_n: return LanguageVersion::Slang2025;
    case "2026"_n:
    case "202b"_n:
    case "latest"_n: return LanguageVersion::Slang2026;
    case "2027"_n:
    case "202c"_n:
    case "next"_n: return LanguageVersion::Next;
    default: return std::nullopt;
    }
}

bool SlangDirectives::handle(const Token& directive, View<Token> rest, size_t position) {
    switch (directive.text) {
    case "language"_n:
    case "lang"_n: {
        if (!rest.empty() && rest[0].is("slang"_n)) rest = rest.subspan(1);
        const std::string_view name = rest.empty() ? "" : spelling(rest[0]);
        const std::optional<LanguageVersion> named = findLanguageVersion(name);
        if (!named) workspace_.diagnostics.report(directive.loc, diag::unknownLanguage, name);
        version = named.value_or(version);
        return true;
    }
    case "version"_n: allowsGlsl = true; return true;
    case "extension"_n: return true;
    case "pragma"_n:
        if (!rest.empty() && rest[0].is("warning"_n))
            warnings_.handle(directive, rest.subspan(1), position);
        else if (!rest.empty())
            workspace_.diagnostics.report(rest[0].loc, diag::unknownPragmaDirectiveIgnored, spelling(rest[0]));
        return true;
    default: return false;
    }
}

std::optional<std::string> SlangDirectives::builtinMacro(Name name) {
    switch (name) {
    case "__SLANG__"_n:
    case "__SLANG_COMPILER__"_n:
    case "__TARGET_SPIRV__"_n: return "1";
    case "__HLSL__"_n: return "0";
    case "__HLSL_VERSION"_n: return "2018";
    default: return std::nullopt;
    }
}

} // namespace argot
