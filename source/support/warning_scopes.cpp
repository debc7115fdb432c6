#include "support/warning_scopes.h"

#include <algorithm>

namespace argot {

WarningScopes::Scope WarningScopes::extend(Scope outer, uint32_t code, WarningAction action) {
    pragmas_.push_back({outer, code, action});
    return static_cast<Scope>(pragmas_.size());
}

void WarningScopes::place(SourceLoc loc, Scope scope) {
    if (scope == 0) return;
    tokens_.emplace_back(loc, scope);
    isSorted_ = false;
}

WarningAction WarningScopes::actionFor(SourceLoc loc, uint32_t code) {
    if (!isSorted_) std::sort(tokens_.begin(), tokens_.end());
    isSorted_ = true;
    const auto token = std::lower_bound(tokens_.begin(), tokens_.end(), std::pair(loc, Scope{0}));
    Scope scope = token != tokens_.end() && token->first == loc ? token->second : current;
    while (scope != 0 && pragmas_[scope - 1].code != code) scope = pragmas_[scope - 1].outer;
    return scope == 0 ? WarningAction::Default : pragmas_[scope - 1].action;
}

} // namespace argot
