#pragma once

#include "syntax/dialect.h"
#include "syntax/preprocessor.h"
#include "syntax/slang/warning_pragmas.h"

namespace argot {

/// Accepts the names of `#language` and `-std`.
std::optional<LanguageVersion> findLanguageVersion(std::string_view name);

/// Slang's `#language`, `#pragma warning` and predefined macros.
class SlangDirectives final : public DialectDirectives {
public:
    SlangDirectives(Workspace& workspace, LanguageVersion initial)
        : version(initial), workspace_(workspace), warnings_(workspace.diagnostics) {}
    bool handle(const Token& directive, View<Token> rest, size_t position) override;
    std::optional<std::string> builtinMacro(Name name) override;
    bool locatesAtUse() const override { return false; }
    void finish(View<Token> tokens) override { warnings_.finish(tokens); }

    LanguageVersion version;
    /// Whether `#version` asked for GLSL's declarations beside Slang's.
    bool allowsGlsl = false;

private:
    Workspace& workspace_;
    WarningPragmas warnings_;
};

} // namespace argot
