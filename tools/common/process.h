// Child processes, for the test runner and the benchmark.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace argot::tools {

struct Finished {
    int exitCode = 0;
    /// How it ended if it did not exit, such as "timed out"; otherwise empty.
    std::string abnormalEnd;
    std::string output;
    std::string errors;
    double cpuSeconds = 0;
    long peakKilobytes = 0;
};

/// Runs `work`, which returns an exit code, in a copy of this process. A limit of zero seconds is none.
Finished runInChild(const std::function<int()>& work, unsigned limitSeconds, const std::string& input = "");

/// Runs a program, given by its path or by a name on PATH. One that cannot be started exits with 127.
Finished runProgram(const std::vector<std::string>& command, unsigned limitSeconds, const std::string& input = "");

/// The folder of the running program.
std::filesystem::path programFolder();

/// A new, empty folder that goes with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder();
    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace argot::tools
