#pragma once

#include "support/stage.h"
#include "syntax/preprocessor.h"

namespace argot {

/// Accepts the file extensions of GLSL stages, without the dot, and the stage names of glslc and of Slang.
std::optional<Stage> findGlslStage(std::string_view name);

/// GLSL's `#version`, `#extension`, pragmas and predefined macros.
class GlslDirectives final : public DialectDirectives {
public:
    explicit GlslDirectives(Workspace& workspace) : workspace_(workspace) {}

    bool handle(const Token& directive, View<Token> rest, size_t position) override;
    std::optional<std::string> builtinMacro(Name name) override;
    bool locatesAtUse() const override { return true; }

    /// The preprocessed text, with the directives that the compiler still needs.
    std::string print(View<Token> tokens) const;

    struct ExtensionChange {
        NameKey name;
        bool enables;
        size_t position; ///< How many tokens precede it.
    };

    uint32_t version = 0;
    bool isEs = false;
    std::vector<ExtensionChange> extensionChanges;
    bool usesVulkanMemoryModel = false;
    bool isAllInvariant = false;
    bool indexesWith64Bits = false;
    /// From `#pragma shader_stage(...)`.
    std::optional<Stage> stage;

private:
    void handleVersion(const Token& directive, View<Token> rest, size_t position);
    void handleExtension(const Token& directive, View<Token> rest, size_t position);
    void handlePragma(View<Token> rest);

    Workspace& workspace_;
    std::vector<std::pair<size_t, View<Token>>> kept_;
};

} // namespace argot
