#include "api/file_record.h"

#include "support/platform.h"

#include <algorithm>
#include <filesystem>

namespace argot {
namespace {

std::string normalized(const std::string& path) {
    return std::filesystem::path(path).lexically_normal().generic_string();
}

std::optional<uint64_t> hashOf(const std::optional<std::string>& text) {
    return text ? std::optional(ankerl::unordered_dense::hash<std::string>{}(*text)) : std::nullopt;
}

} // namespace

std::optional<std::string> readFromDisk(const std::string& path) {
    return platform::readFile(path);
}

FileRecord::FileRecord(const SessionOptions& options) : provider_(options.readFile ? options.readFile : readFromDisk) {}

bool FileRecord::adopt(const Request& request) {
    texts_.clear();
    for (const Request::Source& source : request.sources)
        if (source.text) texts_.try_emplace(normalized(source.path), &*source.text);
    return std::ranges::all_of(hashes_, [&](const auto& seen) { return hashOf(fetch(seen.first)) == seen.second; });
}

std::optional<std::string> FileRecord::read(const std::string& path) {
    std::optional<std::string> text = fetch(path);
    hashes_[path] = hashOf(text);
    return text;
}

std::optional<std::string> FileRecord::fetch(const std::string& path) const {
    const auto given = texts_.empty() ? texts_.end() : texts_.find(normalized(path));
    return given == texts_.end() ? provider_(path) : *given->second;
}

} // namespace argot
