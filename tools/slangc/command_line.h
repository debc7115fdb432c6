#pragma once

#include "common/build_files.h"

#include <stdexcept>

namespace argot::slangc {

struct CommandLine {
    enum class Action : uint8_t { Compile, Help, Version };
    Action action = Action::Compile;
    SessionOptions options;
    Request request;
    std::string outputPath = "-";
    std::string reflectionPath;
    std::string depfilePath;
    tools::Embedding embedding;
    bool printsForMachines = false;
    bool printsPhases = false;
};

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws `UsageError`.
CommandLine parseCommandLine(std::span<const std::string> arguments);
std::string helpText();

} // namespace argot::slangc
