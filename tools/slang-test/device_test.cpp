#include "binder.h"
#include "commands.h"
#include "common/process.h"
#include "device_arguments.h"
#include "device_description.h"
#include "expectations.h"
#include "input_paths.h"
#include "slangc/command_line.h"

#include <algorithm>
#include <cstring>

namespace argot::test {
namespace {

class DeviceTest {
public:
    DeviceTest(const TestFile& file, const Directive& directive, const Settings& settings)
        : file_(file), directive_(directive), settings_(settings),
          arguments_(readDeviceArguments(directive.arguments, settings.takesAnyApi)), inputs_(parseInputs(file.inputs)),
          draws_(directive.command == "RENDER") {}

    void run() {
        slangc::CommandLine command = compilerCommand();
        const Gpu gpu = openGpu(arguments_.wantsCpu || settings_.prefersCpu, draws_ || settings_.usesLayers);
        const std::string lack = adaptTo(gpu, command.request.emulation);
        // A shader that cannot run here is still compiled and validated.
        Result result = Session(command.options).compile(command.request);
        if (!result) throw Failure("it does not compile\n" + format(result.messages));
        if (!lack.empty()) throw Skip(gpu.properties.deviceName + (" lacks " + lack));

        if (!settings_.glslc.empty() && !command.request.reflect) result.spirv = compileWithPeer();
        const Interface interface = readInterface(result.spirv);
        Job job{.spirv = std::move(result.spirv),
                .entryPoint = interface.entryPoint,
                .groups = arguments_.groups,
                .subgroupSize = command.request.emulation.subgroupSize};
        if (draws_) addPicture(job);
        bindInputs(interface.parameters, nameInputs(inputs_.values, result.reflection), job);
        const Outcome outcome = execute(gpu, job);
        if (const std::string errors = validationErrors(); !errors.empty()) throw Failure(errors);
        judge(listOutputs(job, outcome));
    }

private:
    slangc::CommandLine compilerCommand() const {
        const bool isSlang = file_.path.ends_with(".slang") || file_.path.ends_with(".hlsl");
        const std::string usual = isSlang ? "computeMain" : "main";
        std::vector<std::string> words = {file_.path, "-validate"};
        if (draws_)
            words.insert(words.end(),
                         {"-entry", "vertexMain", "-stage", "vertex", "-entry", "fragmentMain", "-stage", "fragment"});
        else
            words.insert(words.end(), {"-entry", arguments_.entryPoint.empty() ? usual : arguments_.entryPoint,
                                       "-stage", "compute"});
        words.insert(words.end(), arguments_.compiler.begin(), arguments_.compiler.end());
        words.insert(words.end(), settings_.compilerFlags.begin(), settings_.compilerFlags.end());
        slangc::CommandLine command = slangc::parseCommandLine(words);
        command.request.output = Request::Output::Spirv;
        command.request.reflect = isSlang;
        std::ranges::copy(inputs_.conformances, std::back_inserter(command.request.conformances));
        return command;
    }

    std::vector<uint32_t> compileWithPeer() const {
        // Inputs are bound by name, and only -g keeps names through -O.
        std::vector<std::string> words = {
            settings_.glslc, "--target-env=vulkan1.2", "-fauto-bind-uniforms", "-g", file_.path, "-o", "-"};
        words.insert(words.end(), arguments_.compiler.begin(), arguments_.compiler.end());
        const tools::Finished done = tools::runProgram(words, 0);
        if (done.exitCode != 0) throw Failure("the peer does not compile it\n" + done.errors);
        return wordsOf(done.output);
    }

    /// Returns a feature that the test needs, and that neither the device nor emulation gives it.
    std::string adaptTo(const Gpu& gpu, Emulation& emulation) const {
        const bool choosesItself = emulation.device || emulation.cooperativeMatrix || emulation.cooperativeMatrix2 ||
                                   emulation.cooperativeVector;
        if (settings_.emulates && !choosesItself) emulation.device = describe(gpu);
        if ((choosesItself || emulation.device) && !emulation.subgroupSize)
            emulation.subgroupSize = emulation.device ? emulation.device->subgroupSize : gpu.subgroupSize;
        for (const std::string& feature : arguments_.features) {
            if (gpu.features.contains(feature)) continue;
            const bool isEmulated = feature.starts_with("cooperative-vector") ? emulation.cooperativeVector
                                    : feature == "cooperative-matrix"         ? emulation.cooperativeMatrix
                                                                              : emulation.cooperativeMatrix2;
            if (!feature.starts_with("cooperative-") || !(isEmulated || emulation.device)) return feature;
            std::printf("emulated %s\n", feature.c_str());
        }
        return "";
    }

    void addPicture(Job& job) const {
        const uint32_t side = arguments_.pictureSide;
        job.drawing = Drawing{.vertexCount = arguments_.vertexCount, .target = 0, .pixels = 1};
        job.resources = {{.format = VK_FORMAT_R32G32B32A32_SFLOAT, .image = Image{.side = side}},
                         {.data = Bytes(sizeof(float[4]) * side * side)}};
    }

    std::string listOutputs(const Job& job, const Outcome& outcome) const {
        const auto contents = [&](size_t resource) {
            return Bytes(outcome.buffers[resource].begin(), outcome.buffers[resource].end());
        };
        std::string listing;
        for (const Output& output : job.outputs)
            listing += listBuffer(contents(output.resource), arguments_.printsTypes ? output.scalar : "");
        return draws_ ? listing + listPixels(contents(job.drawing->pixels), arguments_.pictureSide) : listing;
    }

    void judge(const std::string& listing) const {
        for (const char* option : {"filecheck-buffer", "filecheck"})
            if (directive_.options.contains(option)) return fileCheck(file_, directive_.options.at(option), listing);
        const std::string path = findExpectedFile(file_, directive_, ".expected.txt");
        if (path.empty())
            throw Failure("it has neither filecheck-buffer= nor an .expected.txt; its output is\n" + listing);
        compareWithFile(path, listing);
    }

    const TestFile& file_;
    const Directive& directive_;
    const Settings& settings_;
    const DeviceArguments arguments_;
    const Inputs inputs_;
    const bool draws_;
};

} // namespace

void runDeviceTest(const TestFile& file, const Directive& directive, const Settings& settings) {
    DeviceTest(file, directive, settings).run();
}

} // namespace argot::test
