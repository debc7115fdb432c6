// Turns text into preprocessing tokens.
#pragma once

#include "support/workspace.h"
#include "syntax/token.h"

namespace argot {

class Lexer {
public:
    /// `text` begins at `start`, and ends at a token boundary that a zero byte follows sooner or later.
    Lexer(Workspace& workspace, std::string_view text, SourceLoc start)
        : workspace_(&workspace), begin_(text.data()), next_(text.data()), end_(text.data() + text.size()),
          start_(start) {}

    Token next() { return lex(true); }
    /// Gives `End` at the end of the line, and stays there.
    Token nextInLine() { return lex(false); }
    /// The rest of the line as written, for `#include` and `#error`.
    std::string_view restOfLine();
    /// Skips excluded text. The next token is a `#` that starts a line, or `End`.
    void skipToDirective();

private:
    Token lex(bool crossesLines);
    /// Returns whether there was any.
    bool skipSpace(bool crossesLines);
    void skipBlockComment();
    void skipLine();
    TokenKind scan(Name& text);
    TokenKind scanAcrossSplices(const char* start, Name& text);
    TokenKind scanQuoted(char quote);
    TokenKind scanRawString();
    TokenKind scanPunctuation();
    SourceLoc locOf(const char* position) const {
        return SourceLoc{static_cast<uint32_t>(start_) + static_cast<uint32_t>(position - begin_)};
    }

    Workspace* workspace_;
    const char* begin_;
    const char* next_;
    const char* end_;
    SourceLoc start_;
    bool startsLine_ = true;
};

/// All the tokens of text that needs no preprocessing, and an `End`.
std::span<const Token> lexAll(Workspace& workspace, std::string_view text, SourceLoc start);

} // namespace argot
