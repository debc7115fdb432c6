// Most changes to bytes end in a syntax error, so most changes here are to tokens and lines, which reach further.
#include <algorithm>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t capacity);

namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view numbers = "0 1 2 3 4 5 8 16 32 255 65536 -1 0u 1u 0.0 1.5 2147483647 4294967295u true false";
constexpr std::string_view types = "void bool int uint float double half int64_t uint8_t float16_t float2 float4 int3 "
                                   "uint2 bool3 float3x3 vec2 vec4 ivec3 uvec2 bvec3 mat3";
constexpr std::string_view operators = "+ - * / % & | ^ << >> < > == != && || = += *= , ! ~ ++";
constexpr std::string_view qualifiers = "const static in out inout uniform shared groupshared buffer readonly flat "
                                        "no_diff extern return [] [2] .x .xy [0] () # ## defined";

enum class Class : uint8_t { Space, Word, Number, Punctuation };

Class classOf(char first) {
    const auto c = static_cast<unsigned char>(first);
    if (std::isspace(c)) return Class::Space;
    if (std::isdigit(c)) return Class::Number;
    return std::isalpha(c) || c == '_' ? Class::Word : Class::Punctuation;
}

Pieces tokensOf(std::string_view text) {
    const auto isOfWord = [](char c) { return classOf(c) == Class::Word || classOf(c) == Class::Number; };
    Pieces tokens;
    for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        end = begin + 1;
        while (isOfWord(text[begin]) && end < text.size() && isOfWord(text[end])) ++end;
        if (classOf(text[begin]) != Class::Space) tokens.push_back(text.substr(begin, end - begin));
    }
    return tokens;
}

Pieces split(std::string_view text, char separator) {
    Pieces pieces;
    for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        end = std::min(text.find(separator, begin), text.size() - 1) + 1;
        pieces.push_back(text.substr(begin, end - begin));
    }
    return pieces;
}

class Mutator {
public:
    Mutator(const uint8_t* data, size_t size, unsigned seed)
        : text_(reinterpret_cast<const char*>(data), size), random_(seed) {}

    /// Takes tokens and lines from `donor`, which may be the text itself.
    std::string mutate(std::string_view donor) {
        const Pieces tokens = tokensOf(text_);
        const Pieces donated = tokensOf(donor);
        if (tokens.empty() || donated.empty()) return std::string(donor);
        const std::string_view token = pick(tokens);
        const std::string_view line = pick(split(text_, '\n'));
        switch (random_() % 8) {
        case 0: return replace(line, "");
        case 1: return replace(line.substr(0, 0), pick(split(donor, '\n')));
        case 2: return replace(token, "");
        case 3: return replace(token.substr(0, 0), pick(split(qualifiers, ' ')));
        case 4:
        case 5: return replace(token, pick(split(standInsFor(token), ' ')));
        default: return replace(token, pickLike(token, donated));
        }
    }

private:
    std::string_view pick(const Pieces& pieces) { return pieces[random_() % pieces.size()]; }

    std::string_view pickLike(std::string_view token, const Pieces& others) {
        std::string_view other = pick(others);
        for (int tries = 0; tries < 8 && classOf(other[0]) != classOf(token[0]); ++tries) other = pick(others);
        return other;
    }

    static std::string_view standInsFor(std::string_view token) {
        if (classOf(token[0]) == Class::Punctuation) return operators;
        return classOf(token[0]) == Class::Word && types.find(token) != std::string_view::npos ? types : numbers;
    }

    std::string replace(std::string_view part, std::string_view with) const {
        return std::string(text_).replace(static_cast<size_t>(part.data() - text_.data()), part.size(), with);
    }

    std::string_view text_;
    std::minstd_rand random_;
};

size_t write(const std::string& text, uint8_t* output, size_t capacity) {
    return text.copy(reinterpret_cast<char*>(output), capacity);
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t capacity, unsigned seed) {
    if (seed % 8 == 0) return LLVMFuzzerMutate(data, size, capacity);
    return write(Mutator(data, size, seed).mutate({reinterpret_cast<const char*>(data), size}), data, capacity);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other, size_t otherSize,
                                            uint8_t* output, size_t capacity, unsigned seed) {
    return write(Mutator(data, size, seed).mutate({reinterpret_cast<const char*>(other), otherSize}), output, capacity);
}
