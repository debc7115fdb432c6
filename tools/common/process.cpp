#include "common/process.h"

#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace argot::tools {
namespace {

void require(bool succeeded, const char* action) {
    if (!succeeded) throw std::system_error(errno, std::generic_category(), action);
}

/// A child's stream. Unlike a pipe it never fills, so nobody has to read while the child runs.
class Stream {
public:
    explicit Stream(const std::string& contents = "") : file_(std::tmpfile()) {
        require(file_ != nullptr, "cannot create a temporary file");
        std::fwrite(contents.data(), 1, contents.size(), file_);
        std::rewind(file_);
    }
    Stream(const Stream&) = delete;
    ~Stream() { std::fclose(file_); }

    void become(int descriptor) const { dup2(fileno(file_), descriptor); }

    std::string contents() const {
        std::fseek(file_, 0, SEEK_END);
        std::string text(static_cast<size_t>(std::ftell(file_)), '\0');
        std::rewind(file_);
        text.resize(std::fread(text.data(), 1, text.size(), file_));
        return text;
    }

private:
    std::FILE* file_;
};

double seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

} // namespace

Finished runInChild(const std::function<int()>& work, unsigned limitSeconds, const std::string& input) {
    const Stream in(input);
    const Stream out;
    const Stream errors;
    std::fflush(nullptr);
    const pid_t child = fork();
    require(child >= 0, "cannot start a process");
    if (child == 0) {
        in.become(STDIN_FILENO);
        out.become(STDOUT_FILENO);
        errors.become(STDERR_FILENO);
        alarm(limitSeconds);
        const int code = [&]() noexcept { return work(); }();
        std::fflush(nullptr);
        std::_Exit(code);
    }
    int status = 0;
    rusage usage{};
    require(wait4(child, &status, 0, &usage) == child, "cannot wait for a process");
    Finished finished{.output = out.contents(),
                      .errors = errors.contents(),
                      .cpuSeconds = seconds(usage.ru_utime) + seconds(usage.ru_stime),
                      .peakKilobytes = usage.ru_maxrss};
    finished.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    if (WIFSIGNALED(status))
        finished.abnormalEnd =
            WTERMSIG(status) == SIGALRM ? "timed out" : std::string("crashed: ") + strsignal(WTERMSIG(status));
    return finished;
}

Finished runProgram(const std::vector<std::string>& command, unsigned limitSeconds, const std::string& input) {
    std::vector<char*> arguments;
    for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);
    const auto start = [&] {
        execvp(arguments[0], arguments.data());
        std::fprintf(stderr, "cannot run '%s': %s\n", arguments[0], std::strerror(errno));
        return 127;
    };
    return runInChild(start, limitSeconds, input);
}

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "argot-XXXXXX";
    require(mkdtemp(name.data()) != nullptr, "cannot create a temporary folder");
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace argot::tools
