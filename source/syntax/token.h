#pragma once

#include "support/name.h"
#include "support/source.h"

namespace argot {

// clang-format off
#define ARGOT_PUNCTUATION(X) \
    X(LeftParen, "(") X(RightParen, ")") X(LeftBracket, "[") X(RightBracket, "]") X(LeftBrace, "{") X(RightBrace, "}") \
    X(Comma, ",") X(Semicolon, ";") X(Colon, ":") X(Scope, "::") X(Dot, ".") X(Ellipsis, "...") X(Question, "?") \
    X(Arrow, "->") X(FatArrow, "=>") X(Hash, "#") X(HashHash, "##") X(Dollar, "$") X(DollarDollar, "$$") X(At, "@") \
    X(Plus, "+") X(Minus, "-") X(Star, "*") X(Slash, "/") X(Percent, "%") X(Ampersand, "&") X(Bar, "|") X(Caret, "^") \
    X(ShiftLeft, "<<") X(ShiftRight, ">>") X(Less, "<") X(Greater, ">") X(LessEqual, "<=") X(GreaterEqual, ">=") \
    X(Equal, "==") X(NotEqual, "!=") X(And, "&&") X(Or, "||") X(Xor, "^^") X(Not, "!") X(Tilde, "~") \
    X(Increment, "++") X(Decrement, "--") X(Assign, "=") X(PlusAssign, "+=") X(MinusAssign, "-=") X(StarAssign, "*=") \
    X(SlashAssign, "/=") X(PercentAssign, "%=") X(AmpersandAssign, "&=") X(BarAssign, "|=") X(CaretAssign, "^=") \
    X(ShiftLeftAssign, "<<=") X(ShiftRightAssign, ">>=")
// clang-format on

/// Keywords are identifiers: which words are reserved depends on the dialect and the context.
enum class TokenKind : uint8_t {
    End,
    Invalid, ///< An error only if it survives preprocessing.
    Identifier,
    Number,
    String,
    Character,
#define ARGOT_TOKEN(name, text) name,
    ARGOT_PUNCTUATION(ARGOT_TOKEN)
#undef ARGOT_TOKEN
};

struct Token {
    TokenKind kind = TokenKind::End;
    bool startsLine = false;
    bool followsSpace = false;
    bool isUnexpandable = false; ///< It named a macro inside that macro's own expansion.
    SourceLoc loc{};
    Name text; ///< Empty for punctuation.

    bool is(Name word) const { return kind == TokenKind::Identifier && text == word; }
};

std::string_view spelling(TokenKind kind);
inline std::string_view spelling(const Token& token) {
    return token.text.empty() ? spelling(token.kind) : token.text.text();
}

} // namespace argot
