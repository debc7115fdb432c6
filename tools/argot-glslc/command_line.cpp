#include "command_line.h"

#include <algorithm>
#include <stdexcept>

namespace argot::glslc {
namespace {

using Text = const std::string&;
using Output = Request::Output;

struct State : CommandLine {
    std::string stage;
    bool hasSpirvVersion = false;
};

void setEnvironment(State& state, Text name) {
    constexpr std::pair<std::string_view, int> environments[] = {
        {"vulkan", 10}, {"vulkan1.0", 10}, {"vulkan1.1", 13}, {"vulkan1.2", 15}, {"vulkan1.3", 16}, {"vulkan1.4", 16}};
    const auto* found = std::find_if(std::begin(environments), std::end(environments),
                                     [&](const auto& each) { return each.first == name; });
    if (found == std::end(environments))
        throw std::runtime_error("invalid value '" + name +
                                 "' in '--target-env'; the targets are vulkan1.0 to vulkan1.4");
    if (!state.hasSpirvVersion) state.request.spirvVersion = found->second;
}

void setSpirvVersion(State& state, Text name) {
    if (name.size() != 6 || !name.starts_with("spv1.") || name[5] < '0' || name[5] > '6')
        throw std::runtime_error("invalid value '" + name + "' in '--target-spv'; the versions are spv1.0 to spv1.6");
    state.request.spirvVersion = 10 + name[5] - '0';
    state.hasSpirvVersion = true;
}

void addDefine(State& state, Text definition) {
    const size_t equals = definition.find('=');
    state.options.defines.push_back(
        {definition.substr(0, equals), equals == std::string::npos ? "" : definition.substr(equals + 1)});
}

void setFormat(State& state, Text name) {
    if (name != "bin" && name != "num" && name != "c")
        throw std::runtime_error("invalid value '" + name + "' in '-mfmt'; the formats are bin, num and c");
    state.format = name;
}

void setLanguage(State& /*state*/, Text name) {
    if (name != "glsl")
        throw std::runtime_error("the language '" + name + "' is not supported yet; slangc compiles HLSL");
}

template <const std::string_view& name>
void setEmulation(State& state, Text value) {
    if (const std::optional<std::string> problem = state.request.emulation.setOption(name, value))
        throw std::runtime_error(*problem);
}

constexpr std::string_view emulate = "emulate";
constexpr std::string_view constant = "constant";
constexpr std::string_view device = "device";
constexpr std::string_view subgroupSize = "subgroup-size";
constexpr std::string_view tileShape = "tile-shape";
constexpr std::string_view scratchSize = "scratch-size";

struct Flag {
    std::string_view name;
    /// What its value is called. It follows the flag, with or without `=`, or is the next argument.
    std::string_view value;
    std::string_view help;
    void (*apply)(State&, Text);
};

constexpr Flag flags[] = {
    {"-o", "FILE", "the output; '-' is standard output", [](State& state, Text path) { state.outputPath = path; }},
    {"-c", "", "write FILE.spv for each FILE", [](State& state, Text) { state.separates = true; }},
    {"-S", "", "write assembly", [](State& state, Text) { state.request.output = Output::Assembly; }},
    {"-E", "", "only preprocess", [](State& state, Text) { state.request.output = Output::Preprocessed; }},
    {"-mfmt", "bin|num|c", "write words as they are, as numbers, or as a C initializer", setFormat},
    {"-fshader-stage", "STAGE", "of the files that follow, such as compute or frag",
     [](State& state, Text stage) { state.stage = stage; }},
    {"--target-env", "vulkan1.N", "also chooses the version of SPIR-V", setEnvironment},
    {"--target-spv", "spv1.N", "the version of SPIR-V", setSpirvVersion},
    {"-x", "glsl", "the language", setLanguage},
    {"-D", "NAME[=VALUE]", "define a macro", addDefine},
    {"-I", "FOLDER", "search it for included files",
     [](State& state, Text path) { state.options.searchPaths.push_back(path); }},
    {"-O", "", "optimise", [](State& state, Text) { state.request.optimization = 2; }},
    {"-Os", "", "the same as -O", [](State& state, Text) { state.request.optimization = 2; }},
    {"-O0", "", "do not optimise", [](State& state, Text) { state.request.optimization = 0; }},
    {"-g", "", "add source and lines for debuggers", [](State& state, Text) { state.request.code.debugLevel = 2; }},
    {"-finvert-y", "", "negate the y of positions", [](State& state, Text) { state.request.code.invertY = true; }},
    {"-fauto-bind-uniforms", "", "assign missing bindings",
     [](State& state, Text) { state.request.assignBindings = true; }},
    {"-fauto-map-locations", "", "assign missing locations",
     [](State& state, Text) { state.request.assignLocations = true; }},
    {"-M", "", "write only a Makefile rule", [](State& state, Text) { state.writesOnlyDependencies = true; }},
    {"-MM", "", "the same as -M", [](State& state, Text) { state.writesOnlyDependencies = true; }},
    {"-MD", "", "also write a Makefile rule, to OUTPUT.d", [](State& state, Text) { state.writesDependencies = true; }},
    {"-MF", "FILE", "where the rule goes", [](State& state, Text path) { state.dependencyPath = path; }},
    {"-MT", "TARGET", "the target of the rule", [](State& state, Text target) { state.dependencyTarget = target; }},
    {"-w", "", "hide warnings",
     [](State& state, Text) {
         state.options.warnings.push_back({"all", Message::Kind::Note});
     }},
    {"-Werror", "", "make warnings errors",
     [](State& state, Text) {
         state.options.warnings.push_back({"all", Message::Kind::Error});
     }},
    {"-skip-spirv-validation", "", "do not validate a module that has inline SPIR-V",
     [](State& state, Text) { state.request.validateInlineSpirv = false; }},
    {"-validate", "", "verify the IR, and validate the output with SPIRV-Tools",
     [](State& state, Text) { state.request.validate = true; }},
    {"-dump-ir-after", "PASS", "print the IR",
     [](State& state, Text pass) { state.request.dumpAfter.push_back(pass); }},
    {"-emulate", "STEPS", "lower cooperative operations to ordinary SPIR-V", setEmulation<emulate>},
    {"-device", "FILE", "emulate what this device lacks", setEmulation<device>},
    {"-constant", "ID=VALUE,...", "fix specialization constants", setEmulation<constant>},
    {"-subgroup-size", "N", "for emulation", setEmulation<subgroupSize>},
    {"-tile-shape", "MxNxK", "for emulation", setEmulation<tileShape>},
    {"-scratch-size", "BYTES", "for emulation", setEmulation<scratchSize>},
    {"--version", "", "print the version", [](State& state, Text) { state.action = CommandLine::Action::Version; }},
    {"--help", "", "print this text", [](State& state, Text) { state.action = CommandLine::Action::Help; }},
    {"-h", "", "the same as --help", [](State& state, Text) { state.action = CommandLine::Action::Help; }},
};

/// Applies the flag at `next`, and moves past it and its value.
void applyFlag(State& state, std::vector<std::string>::const_iterator& next,
               std::vector<std::string>::const_iterator end) {
    const std::string& written = *next++;
    for (const Flag& flag : flags) {
        const bool hasExtraDash = written.starts_with("--") && !flag.name.starts_with("--") && flag.name.size() > 3;
        const std::string_view argument = std::string_view(written).substr(hasExtraDash ? 1 : 0);
        if (!argument.starts_with(flag.name)) continue;
        const std::string_view rest = argument.substr(flag.name.size());
        if (flag.value.empty() && rest.empty()) return flag.apply(state, "");
        if (flag.value.empty()) continue;
        if (rest.empty() && next == end) throw std::runtime_error("'" + written + "' needs a value");
        if (rest.empty()) return flag.apply(state, *next++);
        if (flag.name.size() <= 3) return flag.apply(state, std::string(rest));
        if (rest[0] == '=') return flag.apply(state, std::string(rest.substr(1)));
    }
    throw std::runtime_error("unknown argument: '" + written + "'");
}

} // namespace

CommandLine parseCommandLine(const std::vector<std::string>& arguments) {
    State state;
    state.request.spirvVersion = 10;
    state.request.assignBindings = state.request.assignLocations = false;
    for (auto next = arguments.begin(); next != arguments.end();) {
        if (next->size() > 1 && next->starts_with('-'))
            applyFlag(state, next, arguments.end());
        else
            state.sources.push_back({*next++, std::nullopt, Language::Glsl, state.stage});
    }
    if (state.action != CommandLine::Action::Compile) return state;
    if (state.sources.empty()) throw std::runtime_error("no input files");
    if (state.writesOnlyDependencies) state.request.output = Output::Preprocessed;
    state.separates |= state.request.output != Output::Spirv;
    if (state.sources.size() > 1 && !state.separates)
        throw std::runtime_error("several files need -c, which compiles each by itself");
    if (state.sources.size() > 1 && !(state.outputPath.empty() && state.dependencyPath.empty()))
        throw std::runtime_error("cannot specify -o or -MF when generating multiple output files");
    return state;
}

std::string helpText() {
    constexpr size_t column = 30;
    std::string text =
        "Usage: argot-glslc [OPTION]... FILE...\nCompiles Vulkan GLSL to SPIR-V. The file '-' is standard input.\n\n";
    for (const Flag& flag : flags) {
        std::string line = "  " + std::string(flag.name) + " " + std::string(flag.value);
        line.resize(column, ' ');
        text.append(line).append(flag.help).append("\n");
    }
    return text;
}

} // namespace argot::glslc
