#include "common/output_file.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include <unistd.h>

namespace argot::tools {
namespace {

bool writeAll(std::FILE* file, const Producer& produce) {
    bool written = true;
    produce([&](std::string_view piece) {
        written = written && std::fwrite(piece.data(), 1, piece.size(), file) == piece.size();
    });
    return written && std::fflush(file) == 0;
}

bool writeFile(const std::string& path, const Producer& produce) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (!file) return false;
    const bool written = writeAll(file, produce);
    return std::fclose(file) == 0 && written;
}

} // namespace

std::string writeOutput(const std::string& path, const Producer& produce) {
    namespace fs = std::filesystem;
    const auto failure = [&] { return "cannot write '" + path + "': " + std::strerror(errno); };
    if (path == "-") return writeAll(stdout, produce) ? "" : failure();
    std::error_code ignored;
    // A device or a pipe cannot be replaced, and a link must stay one.
    const fs::file_status status = fs::status(path, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) return writeFile(path, produce) ? "" : failure();
    const std::string target =
        fs::exists(status) && fs::is_symlink(path, ignored) ? fs::canonical(path, ignored).string() : path;
    const std::string temporary = target + ".tmp" + std::to_string(getpid());
    if (writeFile(temporary, produce) && std::rename(temporary.c_str(), target.c_str()) == 0) return "";
    std::string reason = failure();
    std::remove(temporary.c_str());
    return reason;
}

std::string writeOutput(const std::string& path, std::string_view contents) {
    return writeOutput(path, [&](const WritePiece& write) { write(contents); });
}

bool usesColor() {
    return isatty(STDERR_FILENO) && !std::getenv("NO_COLOR");
}

} // namespace argot::tools
