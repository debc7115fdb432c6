// The escape sequences of string and character literals.
#include "syntax/literals.h"
#include "syntax/slang/diagnostics.h"

#include <bit>
#include <charconv>

namespace argot {
namespace {

constexpr uint32_t lastCodePoint = 0x10FFFF;

struct Escape {
    uint32_t value = 0;
    size_t length = 2;
    bool isValid = true;
    bool isCodePoint = false; ///< Otherwise it is one byte of a string.
};

Escape readDigits(std::string_view text, size_t first, size_t limit, int base) {
    const std::string_view digits = text.substr(first, limit);
    Escape escape;
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), escape.value, base);
    escape.length = static_cast<size_t>(parsed.ptr - text.data());
    escape.isValid = parsed.ec == std::errc();
    return escape;
}

/// `text` starts with the backslash.
Escape readEscape(std::string_view text) {
    constexpr std::string_view letters = "abfnrtv\\'\"?";
    constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"?";
    const char letter = text.size() > 1 ? text[1] : '\0';
    if (const size_t known = letters.find(letter); known != std::string_view::npos)
        return {static_cast<uint32_t>(meanings[known])};
    if (letter >= '0' && letter <= '7') return readDigits(text, 1, 3, 8);
    if (letter != 'x' && letter != 'u' && letter != 'U')
        return {static_cast<unsigned char>(letter), std::min<size_t>(2, text.size()), false};
    const bool isBraced = letter != 'U' && text.substr(2).starts_with('{');
    const size_t count = isBraced || letter == 'x' ? std::string_view::npos : letter == 'u' ? 4 : 8;
    Escape escape = readDigits(text, isBraced ? 3 : 2, count, 16);
    escape.isCodePoint = letter != 'x';
    if (isBraced && text.substr(escape.length).starts_with('}'))
        ++escape.length;
    else if (isBraced || (escape.isCodePoint && escape.length != 2 + count))
        escape.isValid = false;
    return escape;
}

void appendUtf8(std::string& text, uint32_t code) {
    const int rest = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(rest == 0 ? code : 0xFF80U >> rest | code >> (6 * rest));
    for (int i = rest - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string_view betweenQuotes(const Token& token) {
    const std::string_view text = token.text.text();
    return text.substr(1, text.size() - 2);
}

} // namespace

std::string parseQuoted(const Token& token, Diagnostics* diagnostics) {
    if (const std::string_view raw = token.text.text(); raw[0] == 'R') {
        const size_t open = raw.find('(');
        return std::string(raw.substr(open + 1, raw.size() - 2 * open - 1));
    }
    std::string result;
    for (std::string_view text = betweenQuotes(token); !text.empty();) {
        if (text[0] != '\\') {
            result += text[0];
            text.remove_prefix(1);
        } else if (text.starts_with("\\\n") || text.starts_with("\\\r")) {
            text.remove_prefix(text.starts_with("\\\r\n") ? 3 : 2);
        } else {
            const Escape escape = readEscape(text);
            if (diagnostics && (!escape.isValid || escape.value > (escape.isCodePoint ? lastCodePoint : 0xFF)))
                diagnostics->report(token.loc, diag::invalidEscape, text.substr(0, escape.length));
            if (escape.isCodePoint)
                appendUtf8(result, escape.value);
            else
                result += static_cast<char>(escape.value);
            text.remove_prefix(escape.length);
        }
    }
    return result;
}

uint32_t parseCharacter(const Token& token, Diagnostics& diagnostics) {
    const std::string_view text = betweenQuotes(token);
    Escape character{0, 1};
    if (text.starts_with('\\')) {
        character = readEscape(text);
    } else if (!text.empty()) {
        // The leading ones of the first byte of UTF-8 count the bytes.
        const int ones = std::countl_one(static_cast<unsigned char>(text[0]));
        character = {static_cast<unsigned char>(text[0]) & 0x7FU >> ones, static_cast<size_t>(std::max(ones, 1))};
        for (const char byte : text.substr(1, character.length - 1))
            character.value = character.value << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    if (!character.isValid)
        diagnostics.report(token.loc, diag::invalidEscape, text.substr(0, character.length));
    else if (character.length != text.size())
        diagnostics.report(token.loc, diag::invalidCharacterLiteral);
    return character.value;
}

} // namespace argot
