#include "binder.h"
#include "commands.h"
#include "common/process.h"
#include "expectations.h"

#include <algorithm>
#include <fstream>

namespace argot::test {
namespace {

/// The arguments of a directive, sorted into the runner's own and the compiler's.
struct Arguments {
    std::vector<std::string> compiler;
    std::vector<std::string> features;
    std::string entryPoint;
    std::array<uint32_t, 3> groups = {1, 1, 1};
    bool printsTypes = false;
    bool wantsCpu = false;
};

bool isOneOf(const std::string& word, std::string_view list) {
    return std::ranges::count(split(list, ' '), word) != 0;
}

Arguments readArguments(const std::vector<std::string>& words) {
    Arguments result;
    for (size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const auto next = [&] {
            if (++i == words.size()) throw Failure("'" + word + "' needs a value");
            return words[i];
        };
        if (isOneOf(word, "-dx11 -d3d11 -dx12 -d3d12 -cuda -mtl -metal -wgpu -wgsl -llvm -gl"))
            throw Skip("it is for the API " + word.substr(1));
        if (isOneOf(word, "-mesh -task -rt")) throw Skip("the pipeline " + word + " is not supported yet");
        if (isOneOf(word, "-vk -vulkan -slang -hlsl -compute -shaderobj -emit-spirv-via-glsl -Xslang... -X.")) continue;
        if (word == "-cpu")
            result.wantsCpu = true;
        else if (word == "-output-using-type")
            result.printsTypes = true;
        else if (word == "-entry")
            result.entryPoint = next();
        else if (isOneOf(word, "-Xslang -xslang -compile-arg"))
            result.compiler.push_back(next());
        else if (isOneOf(word, "-render-feature -render-features"))
            std::ranges::copy(split(next(), ','), std::back_inserter(result.features));
        else if (word == "-compute-dispatch") {
            const std::string counts = next();
            if (std::sscanf(counts.c_str(), "%u,%u,%u", &result.groups[0], &result.groups[1], &result.groups[2]) < 1)
                throw Failure("-compute-dispatch takes X,Y,Z");
        } else
            result.compiler.push_back(word);
    }
    return result;
}

std::vector<uint32_t> compile(const TestFile& file, const Arguments& arguments, const Inputs& inputs,
                              const Settings& settings) {
    const tools::ScratchFolder folder;
    const std::filesystem::path output = folder.path() / "test.spv";
    const bool isGlsl = file.path.ends_with(".comp");
    const std::string entryPoint = !arguments.entryPoint.empty() ? arguments.entryPoint
                                   : isGlsl                      ? "main"
                                                                 : "computeMain";
    std::vector<std::string> command = {tools::programFolder() / "slangc",
                                        file.path,
                                        "-validate",
                                        "-o",
                                        output,
                                        "-entry",
                                        entryPoint,
                                        "-stage",
                                        "compute"};
    for (const std::string& conformance : inputs.conformances)
        command.insert(command.end(), {"-conformance", conformance});
    command.insert(command.end(), arguments.compiler.begin(), arguments.compiler.end());
    command.insert(command.end(), settings.compilerFlags.begin(), settings.compilerFlags.end());
    const tools::Finished done = tools::runProgram(command, settings.limitSeconds);
    if (done.exitCode != 0)
        throw Failure("slangc " + (done.abnormalEnd.empty() ? "failed" : done.abnormalEnd) + "\n" + done.errors);
    std::vector<uint32_t> words(std::filesystem::file_size(output) / 4);
    std::ifstream(output, std::ios::binary).read(reinterpret_cast<char*>(words.data()), std::ssize(words) * 4);
    return words;
}

void judge(const TestFile& file, const Directive& directive, const std::string& listing) {
    for (const char* option : {"filecheck-buffer", "filecheck"})
        if (directive.options.contains(option)) return fileCheck(file, directive.options.at(option), listing);
    const std::string path = findExpectedFile(file, directive, ".expected.txt");
    if (path.empty()) throw Failure("it has neither filecheck-buffer= nor an .expected.txt; its output is\n" + listing);
    compareWithFile(path, listing);
}

} // namespace

void runDeviceTest(const TestFile& file, const Directive& directive, const Settings& settings) {
    const Arguments arguments = readArguments(directive.arguments);
    const Inputs inputs = parseInputs(file.inputs);
    // A shader that cannot run here is still compiled and validated.
    Job job{.spirv = compile(file, arguments, inputs, settings), .groups = arguments.groups};
    const Device device = openDevice(arguments.wantsCpu || settings.prefersCpu);
    for (const std::string& feature : arguments.features)
        if (!device.features.contains(feature)) throw Skip(device.properties.deviceName + (" lacks " + feature));
    const Interface interface = readInterface(job.spirv);
    job.entryPoint = interface.entryPoint;
    bindInputs(interface.parameters, inputs.values, job);
    execute(device, job);
    std::string listing;
    for (const Output& output : job.outputs)
        listing += listBuffer(job.resources[output.resource].data, arguments.printsTypes ? output.scalar : "");
    judge(file, directive, listing);
}

} // namespace argot::test
