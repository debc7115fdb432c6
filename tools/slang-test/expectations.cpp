#include "expectations.h"

#include "common/process.h"

#include <cmath>
#include <cstdlib>

namespace argot::test {
namespace {

namespace fs = std::filesystem;

std::string findFileCheck() {
    if (const char* named = std::getenv("FILECHECK")) return named;
    for (const fs::path& path : {tools::programFolder() / "FileCheck", fs::path(ARGOT_FILECHECK)})
        if (fs::exists(path)) return path;
    return "FileCheck";
}

bool isClose(const std::string& expected, const std::string& actual) {
    char* expectedEnd = nullptr;
    char* actualEnd = nullptr;
    const double a = std::strtod(expected.c_str(), &expectedEnd);
    const double b = std::strtod(actual.c_str(), &actualEnd);
    if (expectedEnd == expected.c_str() || actualEnd == actual.c_str()) return false;
    return a == b || std::abs(a - b) < 1e-4 * (std::abs(a) + std::abs(b));
}

void normalize(std::vector<std::string>& lines) {
    for (std::string& line : lines) line = trim(line);
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
}

} // namespace

void fileCheck(const TestFile& file, const std::string& prefix, const std::string& output) {
    const tools::Finished check = tools::runProgram(
        {findFileCheck(), file.path, "--check-prefix", prefix, "--allow-empty", "--dump-input=never"}, 0, output);
    if (check.exitCode == 127) throw Failure(check.errors + "Install LLVM's FileCheck, or name it in FILECHECK.");
    if (check.exitCode != 0)
        throw Failure(check.abnormalEnd + check.errors + "The output begins:\n" + output.substr(0, 1200));
}

std::string findExpectedFile(const TestFile& file, const Directive& directive, const std::string& suffix) {
    for (const std::string& path : {file.path + "." + std::to_string(directive.index) + suffix, file.path + suffix,
                                    fs::path(file.path).replace_extension(suffix).string()})
        if (fs::exists(path)) return path;
    return "";
}

void compareWithFile(const std::string& path, const std::string& output) {
    std::vector<std::string> expected = readLines(path);
    std::vector<std::string> actual = split(output, '\n');
    normalize(expected);
    normalize(actual);
    bool holdsFloats = false;
    for (size_t i = 0; i < std::min(expected.size(), actual.size()); ++i) {
        if (actual[i].starts_with("type: ")) holdsFloats = actual[i].find("int") == std::string::npos;
        if (expected[i] == actual[i] || (holdsFloats && isClose(expected[i], actual[i]))) continue;
        throw Failure(path + ":" + std::to_string(i + 1) + ": expected '" + expected[i] + "', got '" + actual[i] + "'");
    }
    if (expected.empty() || expected.size() > actual.size())
        throw Failure(path + ": expected " + std::to_string(expected.size()) + " lines, got " +
                      std::to_string(actual.size()));
}

} // namespace argot::test
