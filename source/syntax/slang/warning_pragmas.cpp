#include "syntax/slang/warning_pragmas.h"

#include "syntax/slang/diagnostics.h"

#include <charconv>

namespace argot {

bool WarningPragmas::applySpecifier(View<Token> specifier, SmallVector<uint32_t>& suppressed) {
    WarningScopes& scopes = diagnostics_.scopes;
    if (specifier.empty()) return true;
    const Token& word = specifier[0];
    if (word.is("push"_n)) {
        pushed_.push_back(scopes.current);
        return true;
    }
    if (word.is("pop"_n)) {
        if (pushed_.empty()) {
            diagnostics_.report(word.loc, diag::pragmaWarningPopEmpty);
        } else {
            scopes.current = pushed_.back();
            pushed_.pop_back();
        }
        return true;
    }
    const bool isKnown = contains(View<Name>{"default"_n, "disable"_n, "error"_n, "once"_n, "suppress"_n}, word.text);
    if (!isKnown || specifier.size() < 2 || specifier[1].kind != TokenKind::Colon) return false;
    const WarningAction action = word.is("disable"_n) ? WarningAction::Disable
                                 : word.is("error"_n) ? WarningAction::Error
                                                      : WarningAction::Default;
    for (const Token& number : specifier.subspan(2)) {
        const std::string_view digits = number.text.text();
        uint32_t code = 0;
        if (number.kind == TokenKind::Comma) continue;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), code).ec != std::errc()) return false;
        if (word.is("suppress"_n))
            suppressed.push(code);
        else
            scopes.current = scopes.extend(scopes.current, code, action);
    }
    return true;
}

void WarningPragmas::handle(const Token& directive, View<Token> rest, size_t position) {
    bool isValid = rest.size() > 2 && rest[0].kind == TokenKind::LeftParen && rest.back().kind == TokenKind::RightParen;
    SmallVector<uint32_t> suppressed;
    for (size_t first = 1, end = 1; isValid && end < rest.size(); ++end) {
        if (rest[end].kind != TokenKind::Semicolon && end + 1 != rest.size()) continue;
        isValid = applySpecifier(rest.subspan(first, end - first), suppressed);
        first = end + 1;
    }
    if (!isValid) diagnostics_.report(directive.loc, diag::pragmaWarningUnknownSpecifier);
    WarningScopes& scopes = diagnostics_.scopes;
    Change& change = changes_.emplace_back(Change{position, scopes.current, scopes.current});
    for (const uint32_t code : suppressed)
        change.nextLine = scopes.extend(change.nextLine, code, WarningAction::Disable);
}

void WarningPragmas::finish(View<Token> tokens) {
    for (size_t i = 0; i < changes_.size(); ++i) {
        const Change& change = changes_[i];
        const size_t end = i + 1 < changes_.size() ? changes_[i + 1].position : tokens.size();
        WarningScopes::Scope scope = change.nextLine;
        for (size_t position = change.position; position < end; ++position) {
            if (position != change.position && tokens[position].startsLine) scope = change.scope;
            diagnostics_.scopes.place(tokens[position].loc, scope);
        }
    }
    diagnostics_.scopes.current = 0;
}

} // namespace argot
