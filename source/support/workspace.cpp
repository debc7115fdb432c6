#include "support/workspace.h"

#include <filesystem>

namespace argot {

const SourceFile* Workspace::load(std::string_view path) {
    std::string key = std::filesystem::path(path).lexically_normal().generic_string();
    if (const auto known = files.find(key); known != files.end()) return known->second;
    std::optional<std::string> text = readFile(std::string(path));
    if (!text) return nullptr;
    return files[std::move(key)] = &sources.add(std::string(path), std::move(*text));
}

const SourceFile* Workspace::find(std::string_view path, const SourceFile* referrer) {
    std::string portable(path);
    std::replace(portable.begin(), portable.end(), '\\', '/');
    const auto loadFrom = [&](const std::filesystem::path& folder) {
        return load((folder / portable).generic_string());
    };
    if (referrer)
        if (const SourceFile* file = loadFrom(std::filesystem::path(referrer->path).parent_path())) return file;
    for (const std::string& folder : searchPaths)
        if (const SourceFile* file = loadFrom(folder)) return file;
    return nullptr;
}

void Workspace::exceed(SourceLoc loc, std::string_view what, size_t limit) {
    diagnostics.trialFailed = nullptr;
    diagnostics.report(loc, diag::limitExceeded, what, limit);
    throw CompilationAborted{};
}

void Workspace::stopAsCancelled() {
    diagnostics.trialFailed = nullptr;
    diagnostics.report({}, diag::cancelled);
    throw CompilationAborted{};
}

} // namespace argot
