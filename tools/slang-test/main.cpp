// Runs the `//TEST` lines of shaders; docs/testing.md describes them.
#include "commands.h"
#include "common/process.h"
#include "device_description.h"

#include <algorithm>
#include <cstdio>

namespace {

using namespace argot;
using namespace argot::test;
namespace fs = std::filesystem;

constexpr const char* usage = R"(Usage: slang-test FILE[:LINE]|FOLDER... [OPTION]...
Runs the //TEST lines of shaders.

  -v                  list the tests that pass, too
  -category NAME      only the tests of this category
  -exclude NAME       leave out the tests of this category
  -Xslang FLAG        add a flag to every compilation
  --glslc PATH        compile the GLSL of device tests with this glslc
  --list              print the tests as FILE:LINE, and run none
  --emulate           emulate the cooperative features that the device lacks
  --any-api           also run the lines for other APIs, or for hardware alone
  --layers            fail on errors from the Vulkan validation layers
  --cpu               run on lavapipe even where there is a GPU
  --timeout SECONDS   for each test; 120 by default
  --describe-device   print the device that tests run on, as JSON for slangc -device
)";

struct CommandLine : Settings {
    std::vector<std::string> paths;
    std::vector<std::string> included;
    std::vector<std::string> excluded;
    bool isVerbose = false;
    bool lists = false;
    bool describesDevice = false;
    bool printsHelp = false;
};

enum Outcome { Passed, Failed, Skipped };

CommandLine parseCommandLine(const std::vector<std::string>& arguments) {
    CommandLine command;
    for (size_t i = 0; i < arguments.size(); ++i) {
        const std::string& word = arguments[i];
        const auto value = [&] {
            if (++i == arguments.size()) throw Failure("'" + word + "' needs a value");
            return arguments[i];
        };
        if (word == "-v")
            command.isVerbose = true;
        else if (word == "-h" || word == "--help")
            command.printsHelp = true;
        else if (word == "-category")
            command.included.push_back(value());
        else if (word == "-exclude")
            command.excluded.push_back(value());
        else if (word == "-Xslang")
            command.compilerFlags.push_back(value());
        else if (word == "--glslc")
            command.glslc = value();
        else if (word == "--list")
            command.lists = true;
        else if (word == "--emulate")
            command.emulates = true;
        else if (word == "--any-api")
            command.takesAnyApi = true;
        else if (word == "--layers")
            command.usesLayers = true;
        else if (word == "--cpu")
            command.prefersCpu = true;
        else if (word == "--timeout")
            command.limitSeconds = std::strtoul(value().c_str(), nullptr, 10);
        else if (word == "--describe-device")
            command.describesDevice = true;
        else if (word.starts_with('-'))
            throw Failure("unknown option '" + word + "'");
        else
            command.paths.push_back(word);
    }
    return command;
}

std::vector<std::string> findTestFiles(const std::vector<std::string>& paths) {
    const std::vector<std::string> extensions = split(ARGOT_TEST_EXTENSIONS, ' ');
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        if (!fs::is_directory(path)) {
            files.push_back(path);
            continue;
        }
        const auto first = std::ssize(files);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path))
            if (entry.is_regular_file() && std::ranges::count(extensions, entry.path().extension().string()))
                files.push_back(entry.path());
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

bool isSelected(const Directive& directive, const CommandLine& command) {
    const auto isIn = [&](const std::vector<std::string>& categories) {
        return std::ranges::find_first_of(directive.categories, categories) != directive.categories.end();
    };
    return !directive.isDisabled && !isIn(command.excluded) && (command.included.empty() || isIn(command.included));
}

/// Prints why a test did not pass.
Outcome run(const TestFile& file, const Directive& directive, const Settings& settings) try {
    const std::string& command = directive.command;
    if (command == "SIMPLE")
        runCompilerTest(file, directive, settings, "slangc");
    else if (command == "GLSLC")
        runCompilerTest(file, directive, settings, "argot-glslc");
    else if (command == "COMPARE_COMPUTE" || command == "COMPARE_COMPUTE_EX" || command == "RENDER")
        runDeviceTest(file, directive, settings);
    else
        throw Skip("the command " + command + " is not supported yet");
    return Passed;
} catch (const Skip& skip) {
    std::fputs(skip.what(), stderr);
    return Skipped;
} catch (const std::exception& failure) {
    std::fputs(failure.what(), stderr);
    return Failed;
}

/// A process of its own keeps a crash or a hang, even the driver's, to the one test.
Outcome runAndReport(const TestFile& file, const Directive& directive, const CommandLine& command) {
    const tools::Finished child =
        tools::runInChild([&] { return run(file, directive, command); }, command.limitSeconds);
    const Outcome outcome = child.exitCode == Passed ? Passed : child.exitCode == Skipped ? Skipped : Failed;
    const std::string place = file.path + ":" + std::to_string(directive.line);
    const std::string reason = trim(child.abnormalEnd + "\n" + child.output + child.errors);
    if (outcome == Passed && !child.output.empty())
        std::printf("passed: %s: %s", place.c_str(), child.output.c_str());
    else if (outcome == Passed && command.isVerbose)
        std::printf("passed: %s\n", place.c_str());
    if (outcome == Skipped) std::printf("skipped: %s: %s\n", place.c_str(), reason.c_str());
    if (outcome == Failed) std::printf("FAILED: %s: %s\n", place.c_str(), reason.c_str());
    return outcome;
}

/// `FILE:LINE` selects one line of the file.
TestFile readSelectedTests(const std::string& path, const CommandLine& command) {
    const size_t colon = path.rfind(':');
    const bool hasLine = colon != std::string::npos && !fs::exists(path);
    TestFile file = readTestFile(hasLine ? path.substr(0, colon) : path);
    std::erase_if(file.directives, [&](const Directive& directive) {
        return !isSelected(directive, command) || (hasLine && path.substr(colon + 1) != std::to_string(directive.line));
    });
    if (hasLine && file.directives.empty()) throw Failure("there is no test at " + path);
    return file;
}

int runTests(const CommandLine& command) {
    int counts[3] = {};
    for (const std::string& path : findTestFiles(command.paths)) {
        const TestFile file = readSelectedTests(path, command);
        for (const Directive& directive : file.directives) {
            if (command.lists)
                std::printf("%s:%d\n", file.path.c_str(), directive.line);
            else
                ++counts[runAndReport(file, directive, command)];
        }
    }
    if (command.lists) return 0;
    std::printf("%d passed, %d failed, %d skipped\n", counts[Passed], counts[Failed], counts[Skipped]);
    return counts[Failed] ? 1 : 0;
}

} // namespace

int main(int argc, char** argv) try {
    const CommandLine command = parseCommandLine({argv + 1, argv + argc});
    if (command.describesDevice)
        return std::fputs(toJson(describe(openGpu(command.prefersCpu, false))).c_str(), stdout) < 0;
    if (!command.printsHelp && !command.paths.empty()) return runTests(command);
    std::fputs(usage, command.printsHelp ? stdout : stderr);
    return command.printsHelp ? 0 : 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 2;
}
