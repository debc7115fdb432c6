#include "command_line.h"

#include "code_flags.h"

#include <algorithm>
#include <string_view>

namespace argot::slangc {
namespace {

using Output = Request::Output;
using Text = const std::string&;

struct State : CommandLine {
    std::optional<Output> target;
    std::optional<Output> stopsEarly;
    /// For the entry points that name none themselves.
    std::string stage;
    Language language = Language::ByExtension;
};

enum class Takes : uint8_t { Nothing, Next, Joined, JoinedOrNext };

struct Flag {
    std::string_view name;
    Takes takes;
    const char* help; ///< Null for one that is only accepted for compatibility.
    void (*apply)(State&, Text value);
};

std::vector<std::string> split(Text text, char separator) {
    std::vector<std::string> parts(1);
    for (const char c : text) {
        if (c == separator)
            parts.emplace_back();
        else
            parts.back() += c;
    }
    return parts;
}

void setTarget(State& state, Text name) {
    if (name != "spirv" && name != "spirv-asm" && name != "spirv-assembly")
        throw UsageError("the target '" + name + "' is not supported; Argot writes spirv and spirv-asm");
    state.target = name == "spirv" ? Output::Spirv : Output::Assembly;
}

/// A stage belongs to the entry point before it, and otherwise to those that have none.
void setStage(State& state, Text stage) {
    auto& entryPoints = state.request.entryPoints;
    (entryPoints.empty() ? state.stage : entryPoints.back().stage) = stage;
}

void specialize(State& state, Text argument) {
    if (argument.find('=') != std::string::npos) return state.request.globalGenerics.push_back(argument);
    if (state.request.entryPoints.empty()) throw UsageError("'-specialize " + argument + "' must follow an -entry");
    std::string& name = state.request.entryPoints.back().name;
    name = (name.ends_with('>') ? name.substr(0, name.size() - 1) + ", " : name + "<") + argument + ">";
}

void addCapabilities(State& state, Text names) {
    for (Text name : split(names, '+')) {
        const bool isStageProfile = name.size() > 2 && name.substr(1, 2) == "s_";
        state.options.capabilities.push_back(isStageProfile ? "sm" + name.substr(2) : name);
        if (name.starts_with("spirv_1_") && name.size() == 9 && name[8] >= '0' && name[8] <= '6')
            state.request.spirvVersion = 10 + (name[8] - '0');
        state.request.vulkanMemoryModel |= name == "vk_mem_model" || name.starts_with("spvVulkanMemoryModel");
    }
}

uint32_t parseStride(Text bytes) {
    if (bytes.empty() || bytes.size() > 9 || bytes.find_first_not_of("0123456789") != std::string::npos)
        throw UsageError("'" + bytes + "' is not a number of bytes");
    return static_cast<uint32_t>(std::stoul(bytes));
}

void setProfile(State& state, Text profile) {
    constexpr std::pair<std::string_view, const char*> families[] = {
        {"vs_", "vertex"}, {"ps_", "fragment"}, {"cs_", "compute"}, {"gs_", "geometry"},
        {"hs_", "hull"},   {"ds_", "domain"},   {"ms_", "mesh"},    {"as_", "amplification"},
        {"sm_", ""},       {"lib_", ""},        {"glsl_", ""},      {"GLSL_", ""},
        {"spirv", ""}};
    const auto* family = std::find_if(std::begin(families), std::end(families),
                                      [&](const auto& each) { return profile.starts_with(each.first); });
    if (family == std::end(families)) throw UsageError("unknown profile '" + profile + "'");
    if (state.stage.empty()) state.stage = family->second;
    for (const char* stage : {"vertex", "geometry", "fragment", "compute"})
        if (state.stage.empty() && profile.ends_with(stage)) state.stage = stage;
    addCapabilities(state, profile);
}

void setOptimization(State& state, Text level) {
    const std::vector<std::string> levels = {"0", "1", "2", "3", "none", "default", "high", "maximal", "", ""};
    const auto found = std::find(levels.begin(), levels.end(), level);
    if (found == levels.end()) throw UsageError("unknown optimization level '" + level + "'");
    state.request.optimization = level.empty() ? 1 : static_cast<int>(found - levels.begin()) % 4;
}

void addDefine(State& state, Text text) {
    const size_t equals = text.find('=');
    state.options.defines.push_back(
        {text.substr(0, equals), equals == std::string::npos ? "" : text.substr(equals + 1)});
}

template <Message::Kind kind>
void setWarnings(State& state, Text names) {
    for (Text name : split(names, ',')) state.options.warnings.push_back({name, kind});
}

template <BufferLayout layout>
void setLayout(State& state, Text /*value*/) {
    state.request.bufferLayout = layout;
}

void setLanguage(State& state, Text name) {
    if (name != "slang" && name != "hlsl" && name != "glsl") throw UsageError("unknown language '" + name + "'");
    state.language = name == "glsl" ? Language::Glsl : Language::Slang;
}

void setEmulation(State& state, std::string_view option, Text value) {
    if (const std::optional<std::string> error = state.request.emulation.setOption(option, value))
        throw UsageError(*error);
}

void ignore(State& /*state*/, Text /*value*/) {}

constexpr Flag flags[] = {
    {"-o", Takes::Next, "FILE  write here; the extension .spv, .spv-asm or .slang-module gives the target",
     [](State& state, Text path) { state.outputPath = path; }},
    {"-depfile", Takes::Next, "FILE  write the files that were read here, as a Makefile rule",
     [](State& state, Text path) { state.depfilePath = path; }},
    {"-source-embed-style", Takes::Next, "none|default|text|binary-text|u8|u16|u32|u64  write a C array",
     [](State& state, Text style) { state.embedding.style = style; }},
    {"-source-embed-name", Takes::Next, "NAME  of that array; data by default",
     [](State& state, Text name) { state.embedding.name = name; }},
    {"-enable-machine-readable-diagnostics", Takes::Nothing, "print each message as a line of tab-separated fields",
     [](State& state, Text) { state.printsForMachines = true; }},
    {"-target", Takes::Next, "spirv|spirv-asm", setTarget},
    {"-entry", Takes::Next, "NAME  an entry point; by default, the functions marked [shader(...)]",
     [](State& state, Text name) {
         state.request.entryPoints.push_back({name, ""});
     }},
    {"-specialize", Takes::Next,
     "VALUE|NAME=VALUE  the next generic argument of the entry point before it, or a type_param", specialize},
    {"-r", Takes::Next, "FILE  link a .slang-module",
     [](State& state, Text path) { state.request.sources.push_back({path}); }},
    {"-conformance", Takes::Next, "TYPE:INTERFACE[=ID]  a type that interface-typed values may have",
     [](State& state, Text conformance) { state.request.conformances.push_back(conformance); }},
    {"-report-dynamic-dispatch-sites", Takes::Nothing, "warn of each call that is dispatched at run time",
     [](State& state, Text) { state.options.reportDynamicDispatch = true; }},
    {"-disable-dynamic-dispatch", Takes::Nothing, "make such a call an error",
     [](State& state, Text) { state.options.forbidDynamicDispatch = true; }},
    {"-enable-experimental-dynamic-dispatch", Takes::Nothing, "lift Slang 2026's limits on 'dyn' interfaces",
     [](State& state, Text) { state.options.unrestrictedDyn = true; }},
    {"-stage", Takes::Next, "STAGE  of the entry point before it", setStage},
    {"-profile", Takes::Next, "NAME  such as spirv_1_6 or cs_6_6", setProfile},
    {"-capability", Takes::Next, "A+B  spirv_1_N or vk_mem_model; others are inferred from the code", addCapabilities},
    {"-lang", Takes::Next, "slang|hlsl|glsl", setLanguage},
    {"-std", Takes::Next, "VERSION  legacy, 2025, 2026, latest or next",
     [](State& state, Text version) { state.options.languageVersion = version; }},
    {"-emulate", Takes::Next, "STEP,...  all, cooperative-matrix-2, cooperative-matrix or cooperative-vector",
     [](State& state, Text value) { setEmulation(state, "emulate", value); }},
    {"-device", Takes::Next, "FILE  emulate what this device lacks, and check its limits",
     [](State& state, Text value) { setEmulation(state, "device", value); }},
    {"-subgroup-size", Takes::Next, "N  the size that emulated matrices assume",
     [](State& state, Text value) { setEmulation(state, "subgroup-size", value); }},
    {"-tile-shape", Takes::Next, "MxNxK  the KHR matrices that emulation may use; 16x16x16 by default",
     [](State& state, Text value) { setEmulation(state, "tile-shape", value); }},
    {"-spirv-resource-heap-stride", Takes::Next, "BYTES  between the descriptors of spvDescriptorHeapEXT",
     [](State& state, Text bytes) { state.request.resourceHeapStride = parseStride(bytes); }},
    {"-spirv-sampler-heap-stride", Takes::Next, "BYTES  between its samplers",
     [](State& state, Text bytes) { state.request.samplerHeapStride = parseStride(bytes); }},
    {"-scratch-size", Takes::Next, "BYTES  the shared memory that emulation aims to stay within",
     [](State& state, Text value) { setEmulation(state, "scratch-size", value); }},
    {"-constant", Takes::Next, "ID=VALUE,...  give specialization constants their final values",
     [](State& state, Text value) { setEmulation(state, "constant", value); }},
    {"-E", Takes::Nothing, "only preprocess", [](State& state, Text) { state.stopsEarly = Output::Preprocessed; }},
    {"-no-codegen", Takes::Nothing, "only check", [](State& state, Text) { state.stopsEarly = Output::None; }},
    {"-skip-spirv-validation", Takes::Nothing, "do not validate a module that has inline SPIR-V",
     [](State& state, Text) { state.request.validateInlineSpirv = false; }},
    {"-validate", Takes::Nothing, "verify the IR, and validate the output with SPIRV-Tools",
     [](State& state, Text) { state.request.validate = true; }},
    {"-dump-ir", Takes::Nothing, "print the IR after every pass",
     [](State& state, Text) { state.request.dumpAfter.emplace_back("all"); }},
    {"-dump-ir-after", Takes::Next, "PASS  print the IR after one pass",
     [](State& state, Text pass) { state.request.dumpAfter.push_back(pass); }},
    {"-matrix-layout-row-major", Takes::Nothing, "store matrices row by row",
     [](State& state, Text) { state.options.rowMajorMatrices = true; }},
    {"-matrix-layout-column-major", Takes::Nothing, "store matrices column by column (the default)",
     [](State& state, Text) { state.options.rowMajorMatrices = false; }},
    {"-fvk-use-scalar-layout", Takes::Nothing, "lay buffers out with scalar alignment",
     setLayout<BufferLayout::Scalar>},
    {"-force-glsl-scalar-layout", Takes::Nothing, nullptr, setLayout<BufferLayout::Scalar>},
    {"-fvk-use-gl-layout", Takes::Nothing, "use std430 for byte-address loads and stores", setLayout<BufferLayout::Gl>},
    {"-fvk-use-dx-layout", Takes::Nothing, "lay buffers out as Direct3D does", setLayout<BufferLayout::Direct3D>},
    {"-fvk-use-c-layout", Takes::Nothing, "lay buffers out as C does", setLayout<BufferLayout::C>},
    {"-fvk-use-entrypoint-name", Takes::Nothing, "do not rename the entry point to main",
     [](State& state, Text) { state.request.keepEntryPointNames = true; }},
    {"-report-perf-benchmark", Takes::Nothing, "print the time that each phase took",
     [](State& state, Text) { state.printsPhases = true; }},
    {"-zero-initialize", Takes::Nothing, "start variables without an initial value as zero",
     [](State& state, Text) { state.options.zeroInitialize = true; }},
    {"-disable-short-circuit", Takes::Nothing, "evaluate both sides of && and ||",
     [](State& state, Text) { state.options.shortCircuit = false; }},
    {"-output-preprocessor", Takes::Nothing, nullptr,
     [](State& state, Text) { state.stopsEarly = Output::Preprocessed; }},
    {"-skip-codegen", Takes::Nothing, nullptr, [](State& state, Text) { state.stopsEarly = Output::None; }},
    {"-validate-ir", Takes::Nothing, nullptr, [](State& state, Text) { state.request.validate = true; }},
    // These tune steps that Argot does not have, or concern only textual targets.
    {"-minimum-slang-optimization", Takes::Nothing, nullptr, ignore},
    {"-disable-non-essential-validations", Takes::Nothing, nullptr, ignore},
    {"-disable-source-map", Takes::Nothing, nullptr, ignore},
    {"-line-directive-mode", Takes::Next, nullptr, ignore},
    {"-loop-inversion", Takes::Nothing, nullptr, ignore},
    {"-no-mangle", Takes::Nothing, nullptr, ignore},
    {"-whole-program", Takes::Nothing, nullptr, ignore},
    {"-allow-glsl", Takes::Nothing, "allow GLSL declarations and built-ins in Slang",
     [](State& state, Text) { state.options.allowGlsl = true; }},
    {"-unscoped-enum", Takes::Nothing, "make enums unscoped by default",
     [](State& state, Text) { state.options.unscopedEnums = true; }},
    {"-msvc-style-bitfield-packing", Takes::Nothing,
     "fill bit fields from the top, and start anew for each size of type",
     [](State& state, Text) { state.options.msvcBitFields = true; }},
    {"-warnings-disable", Takes::Next, "ID,...  hide warnings", setWarnings<Message::Kind::Note>},
    {"-warnings-as-errors", Takes::Next, "all|ID,...", setWarnings<Message::Kind::Error>},
    {"-emit-spirv-directly", Takes::Nothing, nullptr, ignore},

    {"-experimental-feature", Takes::Nothing, nullptr, ignore},
    {"-ignore-capabilities", Takes::Nothing, "do not check [require] or the stages of functions",
     [](State& state, Text) { state.options.ignoreCapabilities = true; }},
    {"-restrictive-capability-check", Takes::Nothing,
     "refuse an entry point that requires more than -profile and -capability give",
     [](State& state, Text) { state.options.restrictiveCapabilityCheck = true; }},
    {"-v", Takes::Nothing, "print the version",
     [](State& state, Text) { state.action = CommandLine::Action::Version; }},
    {"-version", Takes::Nothing, nullptr, [](State& state, Text) { state.action = CommandLine::Action::Version; }},
    {"-h", Takes::Nothing, "print this", [](State& state, Text) { state.action = CommandLine::Action::Help; }},
    {"-help", Takes::Nothing, nullptr, [](State& state, Text) { state.action = CommandLine::Action::Help; }},
    {"--help", Takes::Nothing, nullptr, [](State& state, Text) { state.action = CommandLine::Action::Help; }},
    // Prefixes come last, so that they hide no longer name.
    {"-D", Takes::JoinedOrNext, "NAME[=VALUE]  define a macro", addDefine},
    {"-I", Takes::JoinedOrNext, "FOLDER  search it for includes and modules",
     [](State& state, Text folder) { state.options.searchPaths.push_back(folder); }},
    {"-O", Takes::Joined, "0|1|2|3  the optimization level; 1 by default", setOptimization},
    {"-Wno-", Takes::Joined, "ID  hide a warning", setWarnings<Message::Kind::Note>},
    {"-W", Takes::Joined, "ID  show a warning", setWarnings<Message::Kind::Warning>},
};

Output chooseOutput(const State& state) {
    if (state.stopsEarly) return *state.stopsEarly;
    if (state.embedding.style != "none") return state.target.value_or(Output::Spirv);
    // A binary is not written to a terminal.
    if (state.outputPath == "-") return Output::Assembly;
    if (state.outputPath.ends_with(".slang-module")) return Output::Module;
    if (state.target) return *state.target;
    if (state.outputPath.ends_with(".spv")) return Output::Spirv;
    if (state.outputPath.ends_with(".spv-asm") || state.outputPath.ends_with(".spvasm")) return Output::Assembly;
    throw UsageError("the name '" + state.outputPath + "' does not show the target; add -target spirv");
}

} // namespace

CommandLine parseCommandLine(std::span<const std::string> arguments) {
    State state;
    for (size_t i = 0; i < arguments.size(); ++i) {
        Text argument = arguments[i];
        if (!argument.starts_with('-')) {
            state.request.sources.push_back({argument});
            continue;
        }
        if (const size_t taken = parseCodeFlag(state, arguments.subspan(i))) {
            i += taken - 1;
            continue;
        }
        const Flag* flag = std::find_if(std::begin(flags), std::end(flags), [&](const Flag& each) {
            return each.takes >= Takes::Joined ? argument.starts_with(each.name) : argument == each.name;
        });
        if (flag == std::end(flags)) throw UsageError("unknown option '" + argument + "'");
        const bool takesNext =
            flag->takes == Takes::Next || (flag->takes == Takes::JoinedOrNext && argument == flag->name);
        if (takesNext && ++i == arguments.size()) throw UsageError("'" + argument + "' needs a value");
        flag->apply(state, takesNext ? arguments[i] : argument.substr(flag->name.size()));
    }
    if (state.action != CommandLine::Action::Compile) return state;
    if (state.request.sources.empty()) throw UsageError("no input file");
    for (Request::Source& source : state.request.sources) source.language = state.language;
    if (state.request.entryPoints.empty() && !state.stage.empty()) state.request.entryPoints.emplace_back();
    for (Request::EntryPoint& entryPoint : state.request.entryPoints)
        if (entryPoint.stage.empty()) entryPoint.stage = state.stage;
    state.request.output = chooseOutput(state);
    return state;
}

std::string helpText() {
    std::string text =
        "Usage: slangc FILE... [OPTION|@FILE]...\nCompiles Slang to SPIR-V. Without -o, it prints assembly.\n\n";
    for (const Flag& flag : flags)
        if (flag.help)
            text.append("  ")
                .append(flag.name)
                .append(flag.takes == Takes::Nothing  ? "  "
                        : flag.takes == Takes::Joined ? ""
                                                      : " ")
                .append(flag.help)
                .append("\n");
    return text + codeFlagsHelp();
}

} // namespace argot::slangc
