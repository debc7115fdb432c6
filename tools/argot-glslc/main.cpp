// A command line that stands in for glslc.
#include "command_line.h"
#include "common/build_files.h"
#include "common/output_file.h"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <iterator>

namespace {

using namespace argot;
using glslc::CommandLine;

bool fail(const std::string& reason) {
    std::fprintf(stderr, "argot-glslc: error: %s\n", reason.c_str());
    return false;
}

bool write(const std::string& path, std::string_view contents) {
    const std::string failure = tools::writeOutput(path, contents);
    return failure.empty() || fail(failure);
}

void print(const Message& message) {
    constexpr const char* kinds[] = {"note", "warning", "error"};
    const std::string place = message.file.empty() ? "argot-glslc" : message.file + ":" + std::to_string(message.line);
    std::fprintf(stderr, "%s: %s: %s\n", place.c_str(), kinds[static_cast<size_t>(message.kind)], message.text.c_str());
}

/// `a.frag` gives `a.frag.spv`, and `a.glsl` gives `a.spv`, in the current folder.
std::string objectPath(const CommandLine& command, const std::string& source) {
    if (!command.separates) return "a.spv";
    std::filesystem::path name = std::filesystem::path(source).filename();
    if (name.extension() == ".glsl") name = name.stem();
    return name.string() + (command.request.output == Request::Output::Assembly ? ".spvasm" : ".spv");
}

std::string formatWords(const std::vector<uint32_t>& words, const std::string& format) {
    if (format == "bin") return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(uint32_t)};
    std::string text;
    for (size_t i = 0; i < words.size(); ++i) {
        char number[16];
        std::snprintf(number, sizeof(number), "0x%08x", words[i]);
        text.append(i == 0 ? "" : i % 4 == 0 ? ",\n" : ",").append(number);
    }
    return format == "c" ? "{" + text + "}\n" : text + "\n";
}

bool writeResults(const CommandLine& command, const std::string& source, const Result& result) {
    const bool isText = command.request.output != Request::Output::Spirv;
    const bool isPreprocessed = command.request.output == Request::Output::Preprocessed;
    const std::string path = !command.outputPath.empty() ? command.outputPath
                             : isPreprocessed            ? "-"
                                                         : objectPath(command, source);
    if (command.writesDependencies || command.writesOnlyDependencies) {
        const std::string target = !command.dependencyTarget.empty() ? command.dependencyTarget
                                   : isPreprocessed                  ? objectPath(command, source)
                                                                     : path;
        const std::string rulePath = !command.dependencyPath.empty()  ? command.dependencyPath
                                     : command.writesOnlyDependencies ? path
                                                                      : (isPreprocessed ? target : path) + ".d";
        if (!write(rulePath, tools::depfileText(target, result.files))) return false;
    }
    return command.writesOnlyDependencies ||
           write(path, isText ? result.text : formatWords(result.spirv, command.format));
}

bool compile(Session& session, const CommandLine& command, Request::Source source) {
    if (source.path == "-") {
        source.path = "<stdin>";
        source.text.emplace(std::istreambuf_iterator<char>(std::cin), std::istreambuf_iterator<char>());
    }
    Request request = command.request;
    request.sources = {source};
    const Result result = session.compile(request);
    std::fputs(result.ir.c_str(), stderr);
    for (const Message& message : result.messages) print(message);
    return result && writeResults(command, source.path, result);
}

} // namespace

int main(int argc, char** argv) try {
    const CommandLine command =
        glslc::parseCommandLine(tools::expandResponseFiles(std::vector<std::string>(argv + 1, argv + argc)));
    if (command.action == CommandLine::Action::Help) return write("-", glslc::helpText()) ? 0 : 1;
    if (command.action == CommandLine::Action::Version)
        return write("-", std::string("Argot ") + version() + "\n") ? 0 : 1;
    bool succeeded = true;
    for (const Request::Source& source : command.sources) {
        Session session(command.options);
        succeeded &= compile(session, command, source);
        // The system takes the session's memory back faster than its destructor would.
        if (&source == &command.sources.back()) std::_Exit(succeeded ? 0 : 1);
    }
} catch (const std::exception& error) {
    fail(error.what());
    return 1;
}
