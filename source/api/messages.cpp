#include <argot/argot.hpp>

#include <fmt/format.h>

namespace argot {
namespace {

/// The source line, cut to the part around the column, and a caret under that.
std::string excerpt(const Message& message) {
    constexpr size_t width = 160;
    const size_t column = std::min<size_t>(message.column - 1, message.sourceLine.size());
    const size_t start = column > width ? column - width / 2 : 0;
    const std::string line = message.sourceLine.substr(start, 2 * width);
    std::string caret;
    for (const char c : line.substr(0, column - start))
        if ((c & 0xC0) != 0x80) caret += c == '\t' ? '\t' : ' ';
    return fmt::format("{:>5} | {}\n      | {}^\n", message.line, line, caret);
}

} // namespace

std::string format(std::span<const Message> messages, bool inColor) {
    constexpr const char* kinds[] = {"note", "warning", "error"};
    constexpr const char* colors[] = {"\x1b[1;36m", "\x1b[1;35m", "\x1b[1;31m"};
    std::string text;
    for (const Message& message : messages) {
        const auto kind = static_cast<size_t>(message.kind);
        if (!message.file.empty()) text += fmt::format("{}:{}:{}: ", message.file, message.line, message.column);
        const std::string label = message.code ? fmt::format("{}[E{:05}]", kinds[kind], message.code) : kinds[kind];
        text += fmt::format("{}{}{}: {}\n", inColor ? colors[kind] : "", label, inColor ? "\x1b[0m" : "", message.text);
        if (!message.file.empty() && message.column <= message.sourceLine.size() + 1) text += excerpt(message);
    }
    return text;
}

} // namespace argot
