// Times Argot's programs and libraries beside their peers, and prints a Markdown table.
#include "common/process.h"
#include "libraries.h"
#include "workloads.h"

#include <algorithm>
#include <map>
#include <sstream>

namespace {

using namespace argot;
using namespace argot::bench;
namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr const char* usage = R"(Usage: bench [WORKLOAD|all|FILE]... [OPTION]...
Prints the median and least CPU time and the peak memory of compiling generated programs,
by default "maths", or your own files.

  --lines N,...       sizes of the generated programs; 20,1200,12000,120000 by default
  --glslc PATH        the peer for GLSL; by default the one on PATH
  --slangc PATH       the peer for Slang; by default none
  --slangc-flag FLAG  for that peer alone, such as -O0 where it was built without spirv-opt
  --peer-lines N      leave the peers out above this size
  --seconds S         repeat each measurement for this long; 0.5 by default
  --timeout SECONDS   for one compilation; 60 by default
  --keep FOLDER       write the generated programs here, and leave them

Workloads:)";

Words split(std::string_view text, char separator) {
    Words words;
    std::istringstream stream{std::string(text)};
    for (std::string word; std::getline(stream, word, separator);) words.push_back(word);
    return words;
}

class Benchmark {
public:
    explicit Benchmark(const Words& arguments) {
        for (size_t i = 0; i < arguments.size(); ++i) {
            const std::string& word = arguments[i];
            if (!word.starts_with('-'))
                subjects_.push_back(word);
            else if (options_.contains(word) && i + 1 < arguments.size())
                options_[word] = arguments[++i];
            else
                throw std::runtime_error("'" + word + "' is no option, or needs a value");
        }
        if (subjects_.empty()) subjects_ = {"maths"};
        limits_ = {std::stod(options_["--seconds"]), static_cast<unsigned>(std::stoul(options_["--timeout"]))};
    }

    /// Whether Argot compiled everything.
    bool run() {
        std::puts("| input | lines | compiler | CPU time | peak memory | time / Argot's | fastest run |");
        std::puts("|---|--:|---|--:|--:|--:|--:|");
        for (const std::string& subject : subjects_) {
            const bool isWorkload = subject == "all" || std::ranges::count(workloads(), subject, &Workload::name);
            if (!isWorkload && !fs::exists(subject))
                throw std::runtime_error("'" + subject + "' is no workload or file");
            if (!isWorkload) measureFile(subject);
            for (const Workload& workload : workloads())
                if (subject == "all" || subject == workload.name) measureWorkload(workload);
        }
        return succeeded_;
    }

private:
    void measureFile(const std::string& path) {
        row_ = "| " + fs::path(path).filename().string() + " | ";
        const bool isSlang = path.ends_with(".slang") || path.ends_with(".hlsl");
        measurePrograms({}, isSlang ? Language::Slang : Language::Glsl, path, true);
    }

    void measureWorkload(const Workload& workload) {
        for (const std::string& lines : split(options_["--lines"], ',')) {
            const fs::path folder = (options_["--keep"].empty() ? scratch_.path() : fs::path(options_["--keep"])) /
                                    (std::string(workload.name) + "-" + lines);
            const bool hasPeers = !workload.isOursAlone && std::stoul(lines) <= std::stoul(options_["--peer-lines"]);
            fs::create_directories(folder);
            for (const Language language : {Language::Slang, Language::Glsl}) {
                if (language == Language::Glsl && !workload.hasGlslForm) continue;
                row_ = "| " + std::string(workload.name) + (language == Language::Slang ? ", Slang | " : ", GLSL | ") +
                       lines;
                generate(workload, language, std::stoul(lines), folder);
                const std::string path = mainFile(folder, language);
                measurePrograms(workload, language, path, hasPeers);
                if (workload.flags.empty() && workload.reference.empty())
                    measureLibraries(workload, language, path, hasPeers);
            }
        }
    }

    void measurePrograms(const Workload& workload, Language language, const std::string& path, bool hasPeer) {
        const bool isSlang = language == Language::Slang;
        Words command = {tools::programFolder() / (isSlang ? "slangc" : "argot-glslc"), path, "-o",
                         scratch_.path() / "out.spv"};
        if (!isSlang) command.emplace_back("--target-env=vulkan1.3");
        for (const std::string& flag : split(workload.flags, ' '))
            command.push_back(!isSlang && flag == "-O2" ? "-O" : flag);
        if (command.back() == "-reflection-json") command.push_back(scratch_.path() / "out.json");
        printOurs(isSlang ? "slangc" : "argot-glslc", measureProgram(command, workload.fails, limits_));
        command[0] = options_[isSlang ? "--slangc" : "--glslc"];
        if (isSlang && !options_["--slangc-flag"].empty()) command.push_back(options_["--slangc-flag"]);
        if (hasPeer && !command[0].empty())
            print(isSlang ? "upstream slangc" : "glslc", measureProgram(command, workload.fails, limits_));
    }

    void measureLibraries(const Workload& workload, Language language, const std::string& path, bool hasPeer) {
        const auto measure = [&](Compile (*prepare)(const std::string&)) {
            return measureWarm([&] { return prepare(path); }, workload.fails, limits_);
        };
        printOurs("argot.hpp, warm", measure(throughArgot));
        if (language == Language::Slang) print("slang.h, warm", measure(throughSlangHeader));
        if (language == Language::Glsl && hasPeer) print("shaderc, warm", measure(throughShaderc));
    }

    void printOurs(const char* compiler, const Measurement& measurement) {
        ourSeconds_ = measurement.problem.empty() ? measurement.seconds : 0;
        succeeded_ &= measurement.problem.empty();
        print(compiler, measurement);
    }

    void print(const char* compiler, const Measurement& measurement) const {
        std::printf("%s | %s | ", row_.c_str(), compiler);
        if (!measurement.problem.empty()) return void(std::printf("%s | | | |\n", measurement.problem.c_str()));
        std::printf("%.2f ms | %.1f MB | ", measurement.seconds * 1e3,
                    static_cast<double>(measurement.peakKilobytes) / 1024);
        if (ourSeconds_ > 0) std::printf("%.1f ", measurement.seconds / ourSeconds_);
        std::printf("| %.2f ms |\n", measurement.fastestSeconds * 1e3);
    }

    std::map<std::string, std::string> options_ = {
        {"--lines", "20,1200,12000,120000"}, {"--glslc", "glslc"}, {"--slangc", ""},    {"--slangc-flag", ""},
        {"--peer-lines", "1000000000"},      {"--seconds", "0.5"}, {"--timeout", "60"}, {"--keep", ""}};
    Words subjects_;
    Limits limits_;
    tools::ScratchFolder scratch_;
    /// The first cells of the rows being printed, and the time that the peers are compared with.
    std::string row_;
    double ourSeconds_ = 0;
    bool succeeded_ = true;
};

} // namespace

int main(int argc, char** argv) try {
    const Words arguments(argv + 1, argv + argc);
    if (!std::ranges::count(arguments, "--help")) return Benchmark(arguments).run() ? 0 : 1;
    std::fputs(usage, stdout);
    for (const Workload& workload : workloads()) std::printf(" %s", std::string(workload.name).c_str());
    std::puts("");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
}
