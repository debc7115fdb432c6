// The Slang command line.
#include "command_line.h"
#include "common/output_file.h"

#include <cstdio>
#include <cstdlib>

namespace {

using namespace argot;

int fail(const std::string& reason) {
    std::fprintf(stderr, "error: %s\n", reason.c_str());
    return 1;
}

template <class Contents>
int write(const std::string& path, const Contents& contents) {
    const std::string failure = tools::writeOutput(path, contents);
    return failure.empty() ? 0 : fail(failure);
}

int compile(Session& session, const slangc::CommandLine& command) {
    const Result result = session.compile(command.request);
    std::fputs(result.ir.c_str(), stderr);
    if (command.printsForMachines)
        std::fputs(tools::formatForMachines(result.messages).c_str(), stderr);
    else if (!result.messages.empty())
        std::fputs(format(result.messages, tools::usesColor()).c_str(), stderr);
    if (command.printsPhases)
        for (const Phase& phase : result.phases)
            std::fprintf(stderr, "%-8s %9.3f ms\n", phase.name.c_str(), phase.milliseconds);
    if (!result) return 1;
    const auto reflection = [&](const tools::WritePiece& piece) { writeJson(result.reflection, piece); };
    if (command.request.reflect && write(command.reflectionPath, reflection) != 0) return 1;
    const std::string path = command.embedding.outputPath(command.outputPath);
    if (!command.depfilePath.empty() && write(command.depfilePath, tools::depfileText(path, result.files))) return 1;
    if (command.request.output == Request::Output::None) return 0;
    const bool isText = command.request.output != Request::Output::Spirv;
    const std::string_view words(reinterpret_cast<const char*>(result.spirv.data()),
                                 result.spirv.size() * sizeof(uint32_t));
    const std::string_view contents = isText ? result.text : words;
    return command.embedding.style == "none" ? write(path, contents)
                                             : write(path, command.embedding.apply(contents, isText));
}

} // namespace

int main(int argc, char** argv) try {
    const slangc::CommandLine command =
        slangc::parseCommandLine(tools::expandResponseFiles(std::vector<std::string>(argv + 1, argv + argc)));
    if (command.action == slangc::CommandLine::Action::Help) return write("-", slangc::helpText());
    if (command.action == slangc::CommandLine::Action::Version)
        return write("-", std::string("Argot ") + version() + "\n");
    Session session(command.options);
    // The system takes the session's memory back faster than its destructor would.
    std::_Exit(compile(session, command));
} catch (const std::exception& error) {
    return fail(error.what());
}
