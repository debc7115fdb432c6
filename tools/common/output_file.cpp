#include "common/output_file.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include <unistd.h>

namespace argot::tools {
namespace {

bool writeAll(std::FILE* file, std::string_view contents) {
    return std::fwrite(contents.data(), 1, contents.size(), file) == contents.size() && std::fflush(file) == 0;
}

bool writeFile(const std::string& path, std::string_view contents) {
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (!file) return false;
    const bool written = writeAll(file, contents);
    return std::fclose(file) == 0 && written;
}

} // namespace

std::string writeOutput(const std::string& path, std::string_view contents) {
    namespace fs = std::filesystem;
    const auto failure = [&] { return "cannot write '" + path + "': " + std::strerror(errno); };
    if (path == "-") return writeAll(stdout, contents) ? "" : failure();
    std::error_code ignored;
    // A device or a pipe cannot be replaced, and a link must stay one.
    const fs::file_status status = fs::status(path, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) return writeFile(path, contents) ? "" : failure();
    const std::string target =
        fs::exists(status) && fs::is_symlink(path, ignored) ? fs::canonical(path, ignored).string() : path;
    const std::string temporary = target + ".tmp" + std::to_string(getpid());
    if (writeFile(temporary, contents) && std::rename(temporary.c_str(), target.c_str()) == 0) return "";
    std::string reason = failure();
    std::remove(temporary.c_str());
    return reason;
}

bool usesColor() {
    return isatty(STDERR_FILENO) && !std::getenv("NO_COLOR");
}

} // namespace argot::tools
