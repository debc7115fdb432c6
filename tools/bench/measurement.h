// CPU time and peak memory of one way of compiling one file.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace argot::bench {

struct Limits {
    /// A measurement is repeated until it has taken this long.
    double repeatSeconds = 0.5;
    unsigned timeoutSeconds = 60;
};

struct Measurement {
    /// Why there are no figures, or empty.
    std::string problem;
    /// The median.
    double seconds = 0;
    /// What is left when the machine adds least.
    double fastestSeconds = 0;
    long peakKilobytes = 0;
};

Measurement measureProgram(const std::vector<std::string>& command, bool shouldFail, const Limits& limits);

/// Compiles a file, and says whether that succeeded.
using Compile = std::function<bool()>;
/// Times every call but the first, in a process of its own. `prepare` runs there, and is not timed.
Measurement measureWarm(const std::function<Compile()>& prepare, bool shouldFail, const Limits& limits);

} // namespace argot::bench
