#pragma once

#include "support/capabilities.h"
#include "support/containers.h"
#include "support/diagnostics.h"
#include "support/name_table.h"
#include "support/source.h"

#include <atomic>
#include <functional>
#include <optional>

namespace argot {

/// What every phase of a session shares.
struct Workspace {
    Arena arena;
    NameTable names;
    SourceManager sources;
    Diagnostics diagnostics;

    std::function<std::optional<std::string>(const std::string& path)> readFile;
    std::vector<std::string> searchPaths;
    CapabilityOptions capabilities;
    /// The files read so far, by normalised path.
    Map<std::string, const SourceFile*> files;

    /// Reads a file once; null if it cannot be read.
    const SourceFile* load(std::string_view path);
    /// Looks beside `referrer`, if there is one, and then in the search paths.
    const SourceFile* find(std::string_view path, const SourceFile* referrer);

    /// Reports that a limit is exceeded, and abandons the compilation.
    [[noreturn]] void exceed(SourceLoc loc, std::string_view what, size_t limit);

    /// Structs that each hold two of the last would otherwise make every walk through their fields exponential.
    void limitNestedFields(SourceLoc loc, size_t count) {
        constexpr size_t limit = 1U << 20;
        if (count > limit) exceed(loc, "the number of fields in a struct and in those nested in it", limit);
    }

    const std::atomic<bool>* cancel = nullptr;
    void stopIfCancelled() {
        if (cancel && cancel->load(std::memory_order_relaxed)) [[unlikely]]
            stopAsCancelled();
    }
    [[noreturn]] void stopAsCancelled();
};

/// Counts one level of a recursion that the input controls, so that deep input is an error and not a stack overflow.
class DepthGuard {
public:
    DepthGuard(Workspace& workspace, uint32_t& depth, uint32_t limit, SourceLoc loc, std::string_view what)
        : level_(depth, depth + 1) {
        if (depth > limit) [[unlikely]]
            workspace.exceed(loc, what, limit);
        workspace.stopIfCancelled();
    }

private:
    ScopedValue<uint32_t> level_;
};

} // namespace argot
