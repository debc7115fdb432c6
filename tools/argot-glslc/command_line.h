// glslc's command line.
#pragma once

#include <argot/argot.hpp>

namespace argot::glslc {

struct CommandLine {
    enum class Action : uint8_t { Compile, Help, Version };

    Action action = Action::Compile;
    SessionOptions options;
    /// For all the sources, each of which is compiled by itself.
    Request request;
    std::vector<Request::Source> sources;
    std::string outputPath;
    /// From `-c`: each source has an output of its own.
    bool separates = false;
    /// "bin", "num" or "c".
    std::string format = "bin";

    bool writesDependencies = false;
    bool writesOnlyDependencies = false;
    std::string dependencyPath;
    std::string dependencyTarget;
};

/// Throws `std::runtime_error` for a mistake.
CommandLine parseCommandLine(const std::vector<std::string>& arguments);

std::string helpText();

} // namespace argot::glslc
