// The `//TEST` lines of a shader, and what ends a test early.
#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace argot::test {

struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The test cannot run here. It is neither passed nor failed.
struct Skip : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// `//TEST(categories):COMMAND(options):arguments`
struct Directive {
    /// Its position among the directives of the file, disabled ones too. It names the expected file.
    int index = 0;
    int line = 0;
    bool isDisabled = false;
    std::vector<std::string> categories;
    std::string command;
    std::map<std::string, std::string> options;
    std::vector<std::string> arguments;
};

struct TestFile {
    std::string path;
    std::vector<std::string> lines;
    std::vector<Directive> directives;
    /// What follows each `//TEST_INPUT:`.
    std::vector<std::string> inputs;
};

TestFile readTestFile(const std::string& path);

/// A text file's lines, without a byte order mark or line ends. Throws `Failure` if it cannot be read.
std::vector<std::string> readLines(const std::string& path);
std::vector<std::string> split(std::string_view text, char separator);
std::string trim(std::string_view text);

} // namespace argot::test
