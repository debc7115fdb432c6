#include "common/build_files.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace argot::tools {
namespace {

/// Streams would add their start-up to every run of a compiler.
std::string readResponseFile(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    std::string text;
    for (int c = 0; file && (c = std::fgetc(file.get())) != EOF;) text += static_cast<char>(c);
    if (!file || std::ferror(file.get()))
        throw std::runtime_error("cannot read '" + path + "': " + std::strerror(errno));
    if (text.find('\0') != std::string::npos) throw std::runtime_error("'" + path + "' is not UTF-8 text");
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

/// A backslash escapes only a quote or a space, so that Windows paths need no doubling.
std::vector<std::string> splitWords(const std::string& text, const std::string& path) {
    std::vector<std::string> words;
    bool isInWord = false;
    char quote = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (!quote && std::isspace(static_cast<unsigned char>(c))) {
            isInWord = false;
            continue;
        }
        if (!std::exchange(isInWord, true)) words.emplace_back();
        if (c == '\\' && quote != '\'' && i + 1 < text.size() && std::strchr("\"' ", text[i + 1]))
            words.back() += text[++i];
        else if (quote ? c == quote : c == '"' || c == '\'')
            quote = quote ? '\0' : c;
        else
            words.back() += c;
    }
    if (quote) throw std::runtime_error("'" + path + "' has a quote that is never closed");
    return words;
}

void expand(std::span<const std::string> arguments, int depth, std::vector<std::string>& expanded) {
    for (const std::string& argument : arguments) {
        if (!argument.starts_with('@')) {
            expanded.push_back(argument);
            continue;
        }
        const std::string path = argument.substr(1);
        if (depth == 16) throw std::runtime_error("the response file '" + path + "' includes itself");
        expand(splitWords(readResponseFile(path), path), depth + 1, expanded);
    }
}

std::string escapeForMake(const std::string& path) {
    std::string escaped;
    for (const char c : path) {
        if (c == ' ' || c == '#' || c == ':') escaped += '\\';
        if (c == '$') escaped += '$';
        escaped += c;
    }
    return escaped;
}

std::string asStringLiteral(std::string_view contents) {
    std::string text = "\n    \"";
    size_t lineStart = 0;
    for (const unsigned char c : contents) {
        char escaped[8];
        const bool isPlain = c >= ' ' && c <= '~' && !std::strchr("\"\\?", c);
        std::snprintf(escaped, sizeof escaped, isPlain ? "%c" : c == '\n' ? "\\n" : "\\%03o", c);
        text += escaped;
        if (c != '\n' && text.size() - lineStart < 110) continue;
        lineStart = text.size();
        text += "\"\n    \"";
    }
    return text + "\"";
}

std::string asNumbers(std::string_view contents, size_t size) {
    std::string text = " {";
    for (size_t offset = 0; offset < contents.size(); offset += size) {
        unsigned long long number = 0;
        std::memcpy(&number, contents.data() + offset, std::min(size, contents.size() - offset));
        char digits[24];
        std::snprintf(digits, sizeof digits, "0x%0*llx,", static_cast<int>(2 * size), number);
        text.append(offset % (size == 1 ? 16 : 32) ? " " : "\n    ").append(digits);
    }
    return text + "\n}";
}

} // namespace

std::vector<std::string> expandResponseFiles(std::span<const std::string> arguments) {
    std::vector<std::string> expanded;
    expand(arguments, 0, expanded);
    return expanded;
}

std::string depfileText(const std::string& target, std::span<const std::string> files) {
    std::string text = escapeForMake(target) + ":";
    for (const std::string& file : files) text += " " + escapeForMake(file);
    return text + "\n";
}

std::string Embedding::apply(std::string_view contents, bool isText) const {
    const auto isInName = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
    if (name.empty() || std::isdigit(name[0]) || !std::ranges::all_of(name, isInName))
        throw std::runtime_error("'" + name + "' cannot be the name of a C array");
    const std::string chosen = style != "default" && style != "text" ? style : isText ? "binary-text" : "u32";
    std::string array;
    if (chosen == "binary-text")
        array = "char " + name + "[] =" + asStringLiteral(contents);
    else if (chosen == "u8")
        array = "unsigned char " + name + "[] =" + asNumbers(contents, 1);
    else if (chosen == "u16" || chosen == "u32" || chosen == "u64")
        array =
            "uint" + chosen.substr(1) + "_t " + name + "[] =" + asNumbers(contents, std::stoul(chosen.substr(1)) / 8);
    else
        throw std::runtime_error("unknown embedding style '" + style + "'");
    return "#include <stddef.h>\n#include <stdint.h>\n\nconst " + array + ";\nconst size_t " + name +
           "_sizeInBytes = " + std::to_string(contents.size()) + ";\n";
}

std::string Embedding::outputPath(const std::string& path) const {
    if (style == "none" || path == "-") return path;
    for (const char* extension : {".h", ".hpp", ".c", ".cpp", ".inc", ".inl"})
        if (path.ends_with(extension)) return path;
    return path + ".h";
}

std::string formatForMachines(std::span<const Message> messages) {
    constexpr const char* kinds[] = {"note", "warning", "error"};
    std::string text;
    for (const Message& message : messages) {
        char code[16];
        std::snprintf(code, sizeof code, "E%05u", message.code);
        const std::string place = std::to_string(message.line) + "\t" + std::to_string(message.column) + "\t";
        std::string words = message.text;
        std::ranges::replace_if(
            words, [](char c) { return c == '\t' || c == '\n'; }, ' ');
        text.append(code).append("\t").append(kinds[static_cast<size_t>(message.kind)]).append("\t");
        text.append(message.file).append("\t").append(place).append(place).append(words).append("\n");
    }
    return text;
}

} // namespace argot::tools
