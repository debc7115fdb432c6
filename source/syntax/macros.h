// Macro definitions and their expansion, as in C.
#pragma once

#include "support/workspace.h"
#include "syntax/token.h"

namespace argot {

using TokenList = SmallVector<Token, 16>;

struct Macro {
    View<Name> parameters;
    View<Token> body;
    SourceLoc loc{};
    bool isFunctionLike = false;
    bool isVariadic = false;
    bool isExpanding = false;
};

/// Where an expander gets the tokens that no macro produced.
class TokenSource {
public:
    virtual ~TokenSource() = default;
    virtual Token read() = 0;
    /// The text of a built-in macro, such as `__LINE__`. Asked only about names that start with "__" or "GL_".
    virtual std::optional<std::string> builtinMacro(Name name) = 0;
};

class MacroExpander {
public:
    /// With `locatesAtUse`, the tokens of a macro's body are located where it is used, and not where it is defined.
    MacroExpander(Workspace& workspace, TokenSource& source, bool locatesAtUse)
        : workspace_(workspace), source_(source), locatesAtUse_(locatesAtUse) {}

    /// Takes the tokens of a `#define` after its name.
    void define(const Token& name, View<Token> rest);
    void undefine(Name name) { macros_.erase(name); }
    bool isDefined(Name name);

    /// The next token of the source, fully expanded.
    Token next();
    /// Expands tokens on their own. In a condition, `defined X` becomes 0 or 1.
    void expand(View<Token> tokens, TokenList& result, bool isCondition = false);

private:
    struct Frame {
        size_t begin; ///< Where its tokens start in `pending_`.
        Macro* macro; ///< Null for tokens that `expand` was given, past which nothing is read.
    };
    struct Arguments;

    Token read();
    void push(View<Token> tokens, Macro* macro);
    std::optional<std::string> builtinMacro(Name name);
    /// Returns false if the token stands for itself.
    bool startExpansion(Token& name);
    bool readArguments(const Token& name, const Macro& macro, Arguments& arguments);
    void substitute(const Token& name, const Macro& macro, const Arguments& arguments, TokenList& result);
    bool readParameters(View<Token>& tokens, Macro& macro);
    Token evaluateDefined(const Token& keyword);
    Token stringize(View<Token> tokens, SourceLoc loc);
    void paste(TokenList& result, const Token& right);

    Workspace& workspace_;
    TokenSource& source_;
    bool locatesAtUse_;
    Map<NameKey, Macro*> macros_;
    std::vector<Token> pending_; ///< A stack: the next token is the last.
    std::vector<Frame> frames_;
    size_t producedCount_ = 0;
    uint32_t depth_ = 0;
};

} // namespace argot
