// Which `#pragma warning`s hold where. Bodies are checked long after they are preprocessed, and in any order, so the
// answer is kept for each token that a pragma affects.
#pragma once

#include "support/source.h"

#include <optional>

namespace argot {

enum class WarningAction : uint8_t { Default, Disable, Error };

class WarningScopes {
public:
    /// The pragmas in force at some point; 0 stands for none.
    using Scope = uint32_t;

    /// The scope that is `outer` with one more pragma.
    Scope extend(Scope outer, uint32_t code, WarningAction action);
    /// Records the scope of a token.
    void place(SourceLoc loc, Scope scope);
    WarningAction actionFor(SourceLoc loc, uint32_t code);

    /// Holds for what is reported during preprocessing.
    Scope current = 0;

private:
    struct Pragma {
        Scope outer;
        uint32_t code;
        WarningAction action;
    };

    std::vector<Pragma> pragmas_;
    std::vector<std::pair<SourceLoc, Scope>> tokens_;
    bool isSorted_ = true;
};

} // namespace argot
