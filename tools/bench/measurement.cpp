#include "measurement.h"

#include "common/process.h"

#include <algorithm>
#include <ctime>
#include <sstream>

namespace argot::bench {
namespace {

/// The median and the least of what `once` returns. A negative time ends the series.
std::pair<double, double> repeat(const std::function<double()>& once, const Limits& limits) {
    std::vector<double> times;
    double total = 0;
    do total += times.emplace_back(once());
    while (times.back() >= 0 && total < limits.repeatSeconds && times.size() < 2000);
    std::ranges::sort(times);
    return {times[times.size() / 2], times.front()};
}

std::string findProblem(const tools::Finished& done, bool shouldFail) {
    if (!done.abnormalEnd.empty()) return done.abnormalEnd;
    if (done.exitCode == 127) return "not found";
    if ((done.exitCode != 0) == shouldFail) return "";
    return shouldFail ? "accepted" : "failed: " + done.errors.substr(0, std::min<size_t>(done.errors.find('\n'), 160));
}

double cpuSeconds() {
    timespec now{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

} // namespace

Measurement measureProgram(const std::vector<std::string>& command, bool shouldFail, const Limits& limits) {
    Measurement result;
    const auto once = [&] {
        const tools::Finished done = tools::runProgram(command, limits.timeoutSeconds);
        result.problem = findProblem(done, shouldFail);
        result.peakKilobytes = done.peakKilobytes;
        return result.problem.empty() ? done.cpuSeconds : -1;
    };
    std::tie(result.seconds, result.fastestSeconds) = repeat(once, limits);
    return result;
}

Measurement measureWarm(const std::function<Compile()>& prepare, bool shouldFail, const Limits& limits) {
    const auto work = [&] {
        const Compile compile = prepare();
        if (!compile) return 127;
        const auto once = [&] {
            const double start = cpuSeconds();
            return compile() == shouldFail ? -1 : cpuSeconds() - start;
        };
        if (once() < 0) return 1;
        const auto [median, fastest] = repeat(once, limits);
        std::printf("%g %g", median, fastest);
        return fastest < 0 ? 1 : 0;
    };
    const tools::Finished done = tools::runInChild(work, 2 * limits.timeoutSeconds);
    Measurement result{.problem = findProblem(done, false), .peakKilobytes = done.peakKilobytes};
    std::istringstream(done.output) >> result.seconds >> result.fastestSeconds;
    return result;
}

} // namespace argot::bench
