// Where a session's text comes from, and what it has read, so that it can tell when its checked modules are stale.
#pragma once

#include "support/hash_map.h"

#include <argot/argot.hpp>

namespace argot {

class FileRecord {
public:
    explicit FileRecord(const SessionOptions& options);

    /// Until the next call, the request's texts stand in for their files. Returns whether everything read so far, and
    /// everything found missing, is still so.
    bool adopt(const Request& request);
    std::optional<std::string> read(const std::string& path);

private:
    std::optional<std::string> fetch(const std::string& path) const;

    decltype(SessionOptions::readFile) provider_;
    /// By normalised path.
    Map<std::string, const std::string*> texts_;
    Map<std::string, std::optional<uint64_t>> hashes_;
};

} // namespace argot
