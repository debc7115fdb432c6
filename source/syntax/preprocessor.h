// The C preprocessor, shared by the dialects.
#pragma once

#include "support/workspace.h"
#include "syntax/token.h"

namespace argot {

struct MacroDefinition {
    std::string name;
    std::string value;
};

/// What a dialect adds to the preprocessor.
class DialectDirectives {
public:
    virtual ~DialectDirectives() = default;
    /// Handles `#pragma` and any directive that C lacks, met after `position` tokens. Returns false for an unknown one.
    virtual bool handle(const Token& directive, View<Token> rest, size_t position) = 0;
    /// The one token that a predefined macro stands for. Asked only about names that start with "__" or "GL_".
    virtual std::optional<std::string> builtinMacro(Name name) = 0;
    /// Whether tokens from a macro's body are located where the macro is used.
    virtual bool locatesAtUse() const = 0;
    /// Receives the whole output.
    virtual void finish(View<Token> /*tokens*/) {}
};

/// The tokens of a file and of all that it includes, and an `End`.
std::vector<Token> preprocess(Workspace& workspace, const SourceFile& file, View<MacroDefinition> definitions,
                              DialectDirectives& dialect);

/// Text that gives the same tokens again.
std::string printTokens(View<Token> tokens);

} // namespace argot
