// `#pragma warning(push)`, `(pop)` and `(disable: 1 2; error: 3; default: 4; suppress: 5)`.
#pragma once

#include "support/workspace.h"
#include "syntax/token.h"

namespace argot {

class WarningPragmas {
public:
    explicit WarningPragmas(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    /// `rest` follows the word `warning`, and `position` tokens come before the pragma.
    void handle(const Token& directive, View<Token> rest, size_t position);
    /// Gives each token of the file the pragmas that hold for it.
    void finish(View<Token> tokens);

private:
    struct Change {
        size_t position;
        WarningScopes::Scope scope;
        WarningScopes::Scope nextLine; ///< Differs after `suppress`.
    };

    bool applySpecifier(View<Token> specifier, SmallVector<uint32_t>& suppressed);

    Diagnostics& diagnostics_;
    std::vector<Change> changes_;
    std::vector<WarningScopes::Scope> pushed_;
};

} // namespace argot
