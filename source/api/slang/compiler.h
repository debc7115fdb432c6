// The argot::Session behind a slang::ISession, and the files that it sees.
#pragma once

#include "objects.h"

#include <map>

namespace argot::compatibility {

/// A module that has been checked.
struct ModuleSource {
    std::string path;
    std::vector<std::string> files;
    std::vector<Result::Function> functions;
};

class Compiler {
public:
    Compiler(const slang::SessionDesc& description, std::span<const std::string> capabilityNames);
    Compiler(const Compiler&) = delete;

    /// The request to start from, or null if there is no such target.
    const Request* target(SlangInt index) const;
    Result compile(const Request& request) { return session_.compile(request); }

    std::optional<std::string> read(const std::string& path);
    /// The file that `import name` would find from the working folder.
    std::optional<std::string> findModule(const std::string& name);
    /// Checks a module. Its text, if given, stands in for the file from now on, where `import` finds it too.
    std::optional<ModuleSource> load(const std::string& path, std::optional<std::string> text,
                                     ISlangBlob** diagnostics);

private:
    SessionOptions options_;
    std::vector<Request> targets_;
    ComPtr<ISlangFileSystem> fileSystem_;
    Session session_;
    /// By normalised path.
    std::map<std::string, std::string> files_;
    /// What has been read since the last module was loaded.
    std::vector<std::string> recent_;
};

} // namespace argot::compatibility
