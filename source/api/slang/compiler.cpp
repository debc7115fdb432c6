#include "compiler.h"

#include "options.h"

#include <algorithm>
#include <filesystem>

namespace argot::compatibility {
namespace {

namespace fs = std::filesystem;

std::string normalized(const fs::path& path) {
    return path.lexically_normal().generic_string();
}

std::vector<std::string> fileNamesOf(std::string module) {
    if (module.ends_with(".slang") || module.ends_with(".slang-module") || module.ends_with(".hlsl")) return {module};
    const std::string asWritten = module;
    std::ranges::replace(module, '.', '/');
    std::string hyphenated = module;
    std::ranges::replace(hyphenated, '_', '-');
    return {asWritten + ".slang", module + ".slang", hyphenated + ".slang", module + ".slang-module",
            hyphenated + ".slang-module"};
}

} // namespace

Compiler::Compiler(const slang::SessionDesc& description, std::span<const std::string> capabilityNames)
    : options_(sessionOptionsOf(description, capabilityNames)), fileSystem_(description.fileSystem) {
    options_.readFile = [this](const std::string& path) { return read(path); };
    for (const slang::TargetDesc& target : std::span(description.targets, description.targetCount))
        targets_.push_back(requestFor(description, target));
}

const Request* Compiler::target(SlangInt index) const {
    return index >= 0 && index < std::ssize(targets_) ? &targets_[index] : nullptr;
}

std::optional<std::string> Compiler::findModule(const std::string& name) {
    std::vector<std::string> folders = options_.searchPaths;
    folders.insert(folders.begin(), "");
    for (const std::string& file : fileNamesOf(name))
        for (const std::string& folder : folders)
            if (const std::string path = normalized(fs::path(folder) / file); read(path)) return path;
    return std::nullopt;
}

std::optional<ModuleSource> Compiler::load(const std::string& path, std::optional<std::string> text,
                                           ISlangBlob** diagnostics) {
    if (text) {
        files_[recent_.emplace_back(normalized(path))] = std::move(*text);
        const std::string folder = fs::path(path).parent_path();
        if (!std::ranges::count(options_.searchPaths, folder)) options_.searchPaths.push_back(folder);
    }
    // A new session lists the files of this module alone.
    session_ = Session(options_);
    Result result = session_.compile({.sources = {{path}}, .output = Request::Output::Functions});
    report(result.messages, diagnostics);
    // A faulty file is read again at the next attempt.
    for (const std::string& file : std::exchange(recent_, {}))
        if (!result) files_.erase(file);
    if (!result) return std::nullopt;
    return ModuleSource{path, std::move(result.files), std::move(result.functions)};
}

std::optional<std::string> Compiler::read(const std::string& path) {
    const std::string key = normalized(path);
    if (const auto known = files_.find(key); known != files_.end()) return known->second;
    std::optional<std::string> text;
    ComPtr<ISlangBlob> blob;
    if (!fileSystem_)
        text = readFromDisk(path);
    else if (SLANG_SUCCEEDED(fileSystem_->loadFile(path.c_str(), blob.writeRef())) && blob)
        text = contentsOf(*blob);
    if (text) files_[recent_.emplace_back(key)] = *text;
    return text;
}

} // namespace argot::compatibility
