#include "support/source.h"

#include <algorithm>

namespace argot {

SourceManager::Entry& SourceManager::append(std::unique_ptr<Entry> entry) {
    entry->start = SourceLoc{nextStart_};
    nextStart_ += static_cast<uint32_t>(entry->text.size()) + 1;
    return *files_.emplace_back(std::move(entry));
}

const SourceFile& SourceManager::add(std::string path, std::string text) {
    auto entry = std::make_unique<Entry>();
    entry->path = std::move(path);
    entry->ownedText = std::move(text);
    entry->text = entry->ownedText;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (entry->text.starts_with(byteOrderMark)) entry->text.remove_prefix(byteOrderMark.size());
    return append(std::move(entry));
}

const SourceFile& SourceManager::addPrelude(std::string path, std::string_view text) {
    auto entry = std::make_unique<Entry>();
    entry->path = std::move(path);
    entry->text = text;
    entry->isPrelude = true;
    return append(std::move(entry));
}

SourceManager::Entry* SourceManager::entryOf(SourceLoc loc) const {
    const auto after =
        std::partition_point(files_.begin(), files_.end(), [&](const auto& file) { return file->start <= loc; });
    return after == files_.begin() ? nullptr : std::prev(after)->get();
}

const SourceFile* SourceManager::fileOf(SourceLoc loc) const {
    return entryOf(loc);
}

uint32_t SourceManager::Entry::physicalLine(SourceLoc loc) {
    if (lineStarts.empty()) {
        lineStarts.push_back(0);
        for (uint32_t i = 0; i < text.size(); ++i)
            if (text[i] == '\n' || (text[i] == '\r' && text.data()[i + 1] != '\n')) lineStarts.push_back(i + 1);
    }
    const uint32_t offset = static_cast<uint32_t>(loc) - static_cast<uint32_t>(start);
    return static_cast<uint32_t>(std::upper_bound(lineStarts.begin(), lineStarts.end(), offset) - lineStarts.begin());
}

void SourceManager::renumber(SourceLoc loc, std::optional<uint32_t> line, std::string path) {
    Entry& file = *entryOf(loc);
    if (path.empty()) path = resolve(loc).path;
    const uint32_t next = file.physicalLine(loc) + 1;
    file.renumberings.push_back({next, line.value_or(next), std::move(path)});
}

std::string SourceManager::numberedText(SourceLoc loc) const {
    const Entry& file = *entryOf(loc);
    std::string text;
    if (!file.renumberings.empty()) return text;
    for (const char& c : file.text)
        if (c != '\r' || (&c)[1] != '\n') text += c == '\r' ? '\n' : c == '\0' ? ' ' : c;
    return text;
}

SourcePosition SourceManager::resolve(SourceLoc loc) const {
    Entry* file = entryOf(loc);
    if (!file) return {};
    const uint32_t line = file->physicalLine(loc);
    const uint32_t lineStart = file->lineStarts[line - 1];
    const size_t lineEnd = line < file->lineStarts.size() ? file->lineStarts[line] : file->text.size();
    const std::string_view text = file->text.substr(lineStart, lineEnd - lineStart);
    const uint32_t column = static_cast<uint32_t>(loc) - static_cast<uint32_t>(file->start) - lineStart + 1;
    SourcePosition position{file->path, line, column, text.substr(0, text.find_last_not_of("\r\n") + 1)};
    const auto after = std::partition_point(file->renumberings.begin(), file->renumberings.end(),
                                            [&](const Renumbering& entry) { return entry.physicalLine <= line; });
    if (after != file->renumberings.begin()) {
        const Renumbering& entry = *std::prev(after);
        position.path = entry.path;
        position.line = entry.line + (line - entry.physicalLine);
    }
    return position;
}

} // namespace argot
