#include "syntax/lexer.h"

#include "syntax/diagnostics.h"

#include <array>

namespace argot {
namespace {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

constexpr bool mayBeginSpace(char c) {
    return static_cast<unsigned char>(c) < ' ' || c == '/' || c == '\\' || c == '\xC2';
}

/// Bytes of UTF-8 sequences count as letters, except 0xC2, which starts the no-break space.
constexpr std::array<bool, 256> wordCharacters = [] {
    std::array<bool, 256> table{};
    for (int c = 0; c < 256; ++c)
        table[static_cast<size_t>(c)] = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
                                        isDigit(static_cast<char>(c)) || c == '_' || (c >= 0x80 && c != 0xC2);
    return table;
}();
bool isWordCharacter(char c) {
    return wordCharacters[static_cast<unsigned char>(c)];
}

/// The length of the backslash and line end at `text`, or 0.
size_t spliceLength(const char* text) {
    if (text[0] != '\\' || !isLineEnd(text[1])) return 0;
    return text[1] == '\r' && text[2] == '\n' ? 3 : 2;
}

const char* endOfNumber(const char* text) {
    const bool isHex = text[0] == '0' && (text[1] | 0x20) == 'x';
    bool seenDot = false;
    for (;; ++text) {
        if ((*text | 0x20) == (isHex ? 'p' : 'e') && (text[1] == '+' || text[1] == '-')) ++text;
        // In `1.xxx` and `1.0.x` the dot starts a swizzle; `1.#INF` is one number.
        else if (*text == '.' && !seenDot && (isHex || (text[1] != 'x' && text[1] != 'r')))
            seenDot = true;
        else if (!isWordCharacter(*text) && !(*text == '#' && text[1] == 'I' && text[2] == 'N' && text[3] == 'F'))
            return text;
    }
}

} // namespace

std::string_view spelling(TokenKind kind) {
    switch (kind) {
#define ARGOT_TOKEN(name, text)                                                                                        \
    case TokenKind::name: return text;
        ARGOT_PUNCTUATION(ARGOT_TOKEN)
#undef ARGOT_TOKEN
    default: return "";
    }
}

void Lexer::skipBlockComment() {
    const size_t close = std::string_view(next_, end_).find("*/", 2);
    if (close == std::string_view::npos) workspace_->diagnostics.report(locOf(next_), diag::unterminated, "comment");
    next_ = close == std::string_view::npos ? end_ : next_ + close + 2;
}

void Lexer::skipLine() {
    while (next_ < end_ && !isLineEnd(*next_)) next_ += *next_ == '\\' ? std::max<size_t>(spliceLength(next_), 1) : 1;
}

bool Lexer::skipSpace(bool crossesLines) {
    const char* start = next_;
    while (next_ < end_) {
        const char c = *next_;
        if (c == ' ' || c == '\t' || c == '\f' || c == '\v') {
            ++next_;
        } else if (isLineEnd(c) && crossesLines) {
            startsLine_ = true;
            ++next_;
        } else if (c == '/' && next_[1] == '/') {
            skipLine();
        } else if (c == '/' && next_[1] == '*') {
            skipBlockComment();
        } else if (const size_t splice = spliceLength(next_)) {
            start += start == next_ ? splice : 0;
            next_ += splice;
        } else if (c == '\xC2' && next_[1] == '\xA0') {
            next_ += 2;
        } else {
            break;
        }
    }
    return next_ != start;
}

Token Lexer::lex(bool crossesLines) {
    const char* before = next_;
    while (*next_ == ' ' && next_ < end_) ++next_;
    const bool hasBlanks = next_ != before;
    const bool followsSpace = (mayBeginSpace(*next_) && skipSpace(crossesLines)) || hasBlanks;
    const char* start = next_;
    if (start >= end_ || isLineEnd(*start)) return {.followsSpace = followsSpace, .loc = locOf(start)};
    Name text;
    TokenKind kind = scan(text);
    if (spliceLength(next_) != 0) [[unlikely]]
        kind = scanAcrossSplices(start, text);
    return {kind, std::exchange(startsLine_, false), followsSpace, false, locOf(start), text};
}

TokenKind Lexer::scan(Name& text) {
    const char* start = next_;
    TokenKind kind = TokenKind::Number;
    if (isDigit(*start) || (*start == '.' && isDigit(start[1]))) {
        next_ = endOfNumber(start);
    } else if (*start == 'R' && start[1] == '"') {
        kind = scanRawString();
    } else if (isWordCharacter(*start)) {
        uint64_t hash = nameHashSeed;
        const char* end = start;
        while (isWordCharacter(*end)) hash = hashCharacter(hash, *end++);
        next_ = end;
        text = workspace_->names.intern({start, end}, NameKey{hash});
        return TokenKind::Identifier;
    } else {
        kind = *start == '"' || *start == '\'' ? scanQuoted(*start) : scanPunctuation();
        if (kind > TokenKind::Character) return kind;
    }
    text = workspace_->names.intern({start, next_});
    return kind;
}

/// A token may go on after a backslash and a line end. Its pieces are joined and scanned again.
TokenKind Lexer::scanAcrossSplices(const char* start, Name& text) {
    constexpr size_t lookahead = 256;
    const char* limit = next_ + std::min(lookahead, static_cast<size_t>(end_ - next_));
    std::string joined;
    std::vector<const char*> ends;
    for (const char* position = start; position < limit && !isLineEnd(*position);) {
        if (const size_t splice = spliceLength(position)) {
            position += splice;
        } else {
            joined += *position++;
            ends.push_back(position);
        }
    }
    Lexer lexer(*workspace_, joined, {});
    text = {};
    const TokenKind kind = lexer.scan(text);
    next_ = std::max(next_, ends[static_cast<size_t>(lexer.next_ - lexer.begin_) - 1]);
    return kind;
}

TokenKind Lexer::scanQuoted(char quote) {
    for (const char* position = next_ + 1; position < end_ && !isLineEnd(*position);) {
        if (*position == quote) {
            next_ = position + 1;
            return quote == '"' ? TokenKind::String : TokenKind::Character;
        }
        position += *position == '\\' ? std::max<size_t>(spliceLength(position), 2) : 1;
    }
    ++next_;
    return TokenKind::Invalid;
}

TokenKind Lexer::scanRawString() {
    const std::string_view rest(next_ + 2, end_);
    const std::string closer = ")" + std::string(rest.substr(0, rest.find('('))) + '"';
    const size_t close = rest.find(closer);
    next_ += 2;
    if (close == std::string_view::npos) return TokenKind::Invalid;
    next_ += close + closer.size();
    return TokenKind::String;
}

TokenKind Lexer::scanPunctuation() {
    using enum TokenKind;
    const auto take = [&](char c) { return *next_ == c && ++next_; };
    switch (*next_++) {
    case '(': return LeftParen;
    case ')': return RightParen;
    case '[': return LeftBracket;
    case ']': return RightBracket;
    case '{': return LeftBrace;
    case '}': return RightBrace;
    case ',': return Comma;
    case ';': return Semicolon;
    case '?': return Question;
    case '~': return Tilde;
    case '@': return At;
    case ':': return take(':') ? Scope : Colon;
    case '#': return take('#') ? HashHash : Hash;
    case '$': return take('$') ? DollarDollar : Dollar;
    case '.': return next_[0] == '.' && next_[1] == '.' && take('.') && take('.') ? Ellipsis : Dot;
    case '+': return take('+') ? Increment : take('=') ? PlusAssign : Plus;
    case '-': return take('-') ? Decrement : take('=') ? MinusAssign : take('>') ? Arrow : Minus;
    case '*': return take('=') ? StarAssign : Star;
    case '/': return take('=') ? SlashAssign : Slash;
    case '%': return take('=') ? PercentAssign : Percent;
    case '&': return take('&') ? And : take('=') ? AmpersandAssign : Ampersand;
    case '|': return take('|') ? Or : take('=') ? BarAssign : Bar;
    case '^': return take('^') ? Xor : take('=') ? CaretAssign : Caret;
    case '!': return take('=') ? NotEqual : Not;
    case '=': return take('=') ? Equal : take('>') ? FatArrow : Assign;
    case '<': return take('<') ? (take('=') ? ShiftLeftAssign : ShiftLeft) : take('=') ? LessEqual : Less;
    case '>': return take('>') ? (take('=') ? ShiftRightAssign : ShiftRight) : take('=') ? GreaterEqual : Greater;
    default:
        while ((*next_ & 0xC0) == 0x80) ++next_;
        return Invalid;
    }
}

std::string_view Lexer::restOfLine() {
    skipSpace(false);
    const char* start = next_;
    skipLine();
    return {start, next_};
}

void Lexer::skipToDirective() {
    static constexpr std::array<bool, 256> isSpecial = [] {
        std::array<bool, 256> table{};
        for (const char c : {'\n', '\r', '/', '"', '\\', '\0'}) table[static_cast<size_t>(c)] = true;
        return table;
    }();
    for (skipSpace(true); next_ < end_ && !(startsLine_ && *next_ == '#'); skipSpace(true)) {
        startsLine_ = false;
        if (*next_ == '"')
            scanQuoted('"');
        else
            ++next_;
        while (!isSpecial[static_cast<unsigned char>(*next_)]) ++next_;
    }
}

std::span<const Token> lexAll(Workspace& workspace, std::string_view text, SourceLoc start) {
    Lexer lexer(workspace, text, start);
    SmallVector<Token, 256> tokens;
    do tokens.push(lexer.next());
    while (tokens.back().kind != TokenKind::End);
    return workspace.arena.copy(tokens);
}

} // namespace argot
