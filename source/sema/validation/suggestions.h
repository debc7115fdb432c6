// Suggests what a misspelt name may have meant.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// Keeps the closest of the spellings that it is shown.
class Suggestion {
public:
    explicit Suggestion(std::string_view written);

    bool isCloser(std::string_view spelling) const;
    void take(std::string_view spelling);
    /// Adds a note to the diagnostic before it, if anything was close.
    void report(Context& context, SourceLoc loc) const;

private:
    std::string_view written_;
    std::string_view best_;
    size_t distance_;
};

/// These report a name that lookup does not find, with a similar one that it would.
Expr* reportUndefined(const Site& site, SourceLoc loc, Name name);
/// `base` is a value, a type or a namespace.
Expr* reportNoMember(const Site& site, SourceLoc loc, const Expr& base, Type type, Name name);

} // namespace argot::sema
