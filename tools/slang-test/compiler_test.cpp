#include "commands.h"
#include "common/process.h"
#include "expectations.h"

namespace argot::test {
namespace {

void skipOtherTargets(const std::vector<std::string>& arguments) {
    for (size_t i = 0; i + 1 < arguments.size(); ++i) {
        if (arguments[i] == "-target" && !arguments[i + 1].starts_with("spirv"))
            throw Skip("it is for the target " + arguments[i + 1]);
    }
    for (const std::string& argument : arguments)
        if (argument == "-emit-spirv-via-glsl") throw Skip("it is for SPIR-V made by way of GLSL");
}

/// The form in which upstream's tests expect a compiler's output.
std::string transcript(const tools::Finished& compiler) {
    return "result code = " + std::to_string(compiler.exitCode == 1 ? -1 : compiler.exitCode) +
           "\nstandard error = {\n" + compiler.errors + "}\nstandard output = {\n" + compiler.output + "}\n";
}

} // namespace

void runCompilerTest(const TestFile& file, const Directive& directive, const Settings& settings,
                     const std::string& compiler) {
    skipOtherTargets(directive.arguments);
    std::vector<std::string> command = {tools::programFolder() / compiler, file.path, "-validate"};
    command.insert(command.end(), directive.arguments.begin(), directive.arguments.end());
    command.insert(command.end(), settings.compilerFlags.begin(), settings.compilerFlags.end());
    const tools::Finished done = tools::runProgram(command, settings.limitSeconds);
    if (!done.abnormalEnd.empty()) throw Failure(compiler + " " + done.abnormalEnd + "\n" + done.errors);
    // Invalid output is the compiler's fault, whatever errors the test expects.
    if (done.exitCode == 127 || done.errors.find("internal error") != std::string::npos) throw Failure(done.errors);

    const auto& options = directive.options;
    if (options.contains("diag"))
        return checkAnnotations(file, options.at("diag"), !options.contains("non-exhaustive"), done.errors);
    if (options.contains("filecheck")) return fileCheck(file, options.at("filecheck"), transcript(done));
    if (const std::string path = findExpectedFile(file, directive, ".expected"); !path.empty())
        return compareWithFile(path, transcript(done));
    if (done.exitCode != 0 || !done.errors.empty()) throw Failure("expected no messages, got:\n" + done.errors);
}

} // namespace argot::test
