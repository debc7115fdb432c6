// Interned text. A name is identified by a 64-bit hash of its spelling, so `"if"_n` is a compile-time constant that
// can label a case, and tables made at build time need no interning.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace argot {

enum class NameKey : uint64_t {};

constexpr uint64_t nameHashSeed = 0xCBF29CE484222325ULL;
constexpr uint64_t hashCharacter(uint64_t hash, char character) {
    return (hash ^ static_cast<unsigned char>(character)) * 0x100000001B3ULL;
}
constexpr NameKey keyOf(std::string_view text) {
    uint64_t hash = nameHashSeed;
    for (const char character : text) hash = hashCharacter(hash, character);
    return NameKey{hash};
}

struct NameEntry {
    NameKey key;
    std::string_view text;
    uint32_t number = 0; ///< Its place among the names of a session, from 1. 0 unless it was interned.
};
inline constexpr NameEntry emptyName{keyOf(""), ""};

class Name {
public:
    constexpr Name() = default;
    constexpr explicit Name(const NameEntry* entry) : entry_(entry) {}
    constexpr operator NameKey() const { return entry_->key; }
    constexpr NameKey key() const { return entry_->key; }
    constexpr std::string_view text() const { return entry_->text; }
    constexpr uint32_t number() const { return entry_->number; }
    constexpr bool empty() const { return entry_->text.empty(); }
    friend constexpr bool operator==(Name a, Name b) { return a.key() == b.key(); }

private:
    const NameEntry* entry_ = &emptyName;
};

inline std::string toText(Name name) {
    return std::string(name.text());
}

template <size_t N>
struct NameLiteral {
    char text[N]{};
    constexpr NameLiteral(const char (&literal)[N]) {
        for (size_t i = 0; i < N; ++i) text[i] = literal[i];
    }
};
template <NameLiteral literal>
inline constexpr NameEntry literalEntry{keyOf({literal.text, sizeof(literal.text) - 1}),
                                        {literal.text, sizeof(literal.text) - 1}};

template <NameLiteral literal>
constexpr Name operator""_n() {
    return Name(&literalEntry<literal>);
}

} // namespace argot
