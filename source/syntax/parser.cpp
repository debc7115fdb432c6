#include "syntax/parser.h"

#include "syntax/diagnostics.h"
#include "syntax/operators.h"

namespace argot {
namespace {

bool opens(TokenKind kind) {
    return kind == TokenKind::LeftParen || kind == TokenKind::LeftBracket || kind == TokenKind::LeftBrace;
}
bool closes(TokenKind kind) {
    return kind == TokenKind::RightParen || kind == TokenKind::RightBracket || kind == TokenKind::RightBrace;
}

/// Whether the tokens from `start` on look like a whole statement without its semicolon, and `fault` like the next.
bool startsNewStatement(const Token* start, const Token* fault) {
    if (fault <= start || !fault->startsLine || fault->kind != TokenKind::Identifier || fault->is("else"_n))
        return false;
    while (start < fault) start = afterGroup(start);
    return start == fault && (fault[-1].kind <= TokenKind::Character || closes(fault[-1].kind));
}

} // namespace

bool Parser::acceptGreater() {
    if (accept(TokenKind::Greater)) return true;
    return (at(TokenKind::ShiftRight) || at(TokenKind::GreaterEqual)) && (tookGreater = true);
}

void Parser::fail(std::string_view expected) {
    const std::string_view found = spelling(*next);
    if (!at(TokenKind::Invalid))
        workspace.diagnostics.report(loc(), diag::unexpectedToken, expected,
                                     at(TokenKind::End) ? "the end of the file" : "'" + std::string(found) + "'");
    else if (found.ends_with('"') || found == "'")
        workspace.diagnostics.report(loc(), diag::unterminated, "quote");
    else
        workspace.diagnostics.report(loc(), diag::illegalCharacter, found);
    throw SyntaxError{};
}

void Parser::failExpecting(TokenKind wanted) {
    fail(wanted == TokenKind::Identifier ? "a name" : "'" + std::string(spelling(wanted)) + "'");
}

void Parser::failUnsupported(std::string_view construct) {
    workspace.diagnostics.report(loc(), diag::notSupportedYet, construct);
    throw SyntaxError{};
}

void Parser::skipGroup() {
    const TokenKind open = next->kind;
    const auto close = static_cast<TokenKind>(static_cast<int>(open) + 1);
    for (int level = 0; next->kind != TokenKind::End;) {
        level += (next->kind == open) - (next->kind == close);
        ++next;
        if (level == 0) return;
    }
    failExpecting(close);
}

void Parser::recover(const Token* start) {
    const Token* fault = next;
    tookGreater = false;
    // A forgotten semicolon must not cost the next line its declarations.
    if (startsNewStatement(start, fault)) return;
    next = start;
    for (int braces = 0; !at(TokenKind::End);) {
        if (at(TokenKind::RightBrace) && braces == 0 && next != start) return;
        const TokenKind taken = take().kind;
        braces += (taken == TokenKind::LeftBrace) - (taken == TokenKind::RightBrace);
        if (next > fault && braces <= 0 && (taken == TokenKind::Semicolon || taken == TokenKind::RightBrace) &&
            !at("else"_n))
            return;
    }
}

const Token* afterGroup(const Token* open) {
    for (int level = 0; open->kind != TokenKind::End;) {
        level += opens(open->kind) - closes(open->kind);
        ++open;
        if (level == 0) break;
    }
    return open;
}

const Token* afterGenericArguments(const Token* less) {
    // Bounded, so that a long list of comparisons is not scanned once for each.
    constexpr int lengthLimit = 2048;
    int level = 0;
    const Token* token = less;
    for (int length = 0; length < lengthLimit; ++length) {
        switch (token->kind) {
        case TokenKind::Less: ++level; break;
        case TokenKind::Greater: --level; break;
        case TokenKind::ShiftRight: level -= 2; break;
        case TokenKind::End:
        case TokenKind::Semicolon:
        case TokenKind::LeftBrace:
        case TokenKind::And:
        case TokenKind::Or: return nullptr;
        default:
            if (closes(token->kind) || isAssignment(token->kind)) return nullptr;
        }
        // A `>>` that also closes an outer list counts as what follows this one.
        if (level <= 0) return level == 0 ? token + 1 : token;
        token = opens(token->kind) ? afterGroup(token) : token + 1;
    }
    return nullptr;
}

const Token* afterType(const Token* start) {
    const Token* token = start + (start->kind == TokenKind::Scope ? 1 : 0);
    for (;; ++token) {
        if (token->kind != TokenKind::Identifier) return nullptr;
        ++token;
        if (token->kind == TokenKind::Less && !(token = afterGenericArguments(token))) return nullptr;
        if (token->kind != TokenKind::Dot && token->kind != TokenKind::Scope && token->kind != TokenKind::Ampersand)
            break;
    }
    while (token->kind == TokenKind::LeftBracket || token->kind == TokenKind::Star) token = afterGroup(token);
    return token;
}

} // namespace argot
