#include "code_flags.h"

#include <algorithm>
#include <charconv>

namespace argot::slangc {
namespace {

/// The flag itself, then its values.
using Words = std::span<const std::string>;

struct CodeFlag {
    std::string_view name;
    size_t valueCount;
    const char* help; ///< Null for one that another's help covers.
    void (*apply)(CommandLine&, Words);
};

uint32_t numberAt(Words words, size_t position) {
    const std::string& text = words[position];
    uint32_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        throw UsageError("'" + words[0] + "' needs a number, not '" + text + "'");
    return number;
}

size_t choose(Words words, std::initializer_list<std::string_view> choices) {
    const auto* found = std::find(choices.begin(), choices.end(), words[1]);
    if (found == choices.end()) throw UsageError("'" + words[1] + "' is not a value of '" + words[0] + "'");
    return static_cast<size_t>(found - choices.begin());
}

void addShift(CommandLine& command, Words words) {
    command.request.code.shifts.push_back({words[0][std::string_view("-fvk-").size()], numberAt(words, 1),
                                           words[2] == "all" ? std::nullopt : std::optional(numberAt(words, 2))});
}

template <CodeGeneration::Denormals CodeGeneration::*width>
void setDenormals(CommandLine& command, Words words) {
    command.request.code.*width = static_cast<CodeGeneration::Denormals>(choose(words, {"any", "preserve", "ftz"}));
}

template <bool CodeGeneration::*option>
void enable(CommandLine& command, Words /*words*/) {
    command.request.code.*option = true;
}

template <int level>
void setDebugLevel(CommandLine& command, Words /*words*/) {
    command.request.code.debugLevel = level;
}

constexpr CodeFlag flags[] = {
    {"-fvk-b-shift", 2, "N SPACE|all  add N to the bindings of 'b' registers; also -fvk-s-, -t- and -u-shift",
     addShift},
    {"-fvk-s-shift", 2, nullptr, addShift},
    {"-fvk-t-shift", 2, nullptr, addShift},
    {"-fvk-u-shift", 2, nullptr, addShift},
    {"-fvk-bind-globals", 2, "BINDING SET  of the buffer of global uniforms",
     [](CommandLine& command, Words words) {
         command.request.code.globalsSlot = {numberAt(words, 2), numberAt(words, 1)};
     }},
    {"-bindless-space-index", 1, "SET  the first that descriptor heaps may take",
     [](CommandLine& command, Words words) { command.request.code.bindlessSet = numberAt(words, 1); }},
    {"-fvk-invert-y", 0, " negate the y of output positions", enable<&CodeGeneration::invertY>},
    {"-fvk-use-dx-position-w", 0, " give a fragment's position w, not 1/w", enable<&CodeGeneration::direct3DPositionW>},
    {"-preserve-params", 0, " declare unused parameters too", enable<&CodeGeneration::preserveParameters>},
    {"-fp-mode", 1, "precise|fast|default  precise forbids contractions",
     [](CommandLine& command, Words words) {
         command.request.code.precise = choose(words, {"precise", "fast", "default"}) == 0;
     }},
    {"-denorm-mode-fp16", 1, "any|preserve|ftz  also -fp32 and -fp64", setDenormals<&CodeGeneration::denormals16>},
    {"-denorm-mode-fp32", 1, nullptr, setDenormals<&CodeGeneration::denormals32>},
    {"-denorm-mode-fp64", 1, nullptr, setDenormals<&CodeGeneration::denormals64>},
    {"-reflection-json", 1, "FILE  describe the parameters and entry points",
     [](CommandLine& command, Words words) {
         command.request.reflect = true;
         command.reflectionPath = words[1];
     }},
    {"-g", 0, " debug information, as -g2; -g1 gives only lines", setDebugLevel<2>},
    {"-g0", 0, nullptr, setDebugLevel<0>},
    {"-gnone", 0, nullptr, setDebugLevel<0>},
    {"-g1", 0, nullptr, setDebugLevel<1>},
    {"-gminimal", 0, nullptr, setDebugLevel<1>},
    {"-g2", 0, nullptr, setDebugLevel<2>},
    {"-gstandard", 0, nullptr, setDebugLevel<2>},
    {"-g3", 0, nullptr, setDebugLevel<3>},
    {"-gmaximal", 0, nullptr, setDebugLevel<3>},
};

} // namespace

size_t parseCodeFlag(CommandLine& command, std::span<const std::string> arguments) {
    const CodeFlag* flag = std::find_if(std::begin(flags), std::end(flags),
                                        [&](const CodeFlag& each) { return each.name == arguments[0]; });
    if (flag == std::end(flags)) return 0;
    if (arguments.size() <= flag->valueCount)
        throw UsageError("'" + arguments[0] + "' needs " + (flag->valueCount == 1 ? "a value" : "two values"));
    flag->apply(command, arguments);
    return flag->valueCount + 1;
}

std::string codeFlagsHelp() {
    std::string text;
    for (const CodeFlag& flag : flags)
        if (flag.help) text.append("  ").append(flag.name).append(" ").append(flag.help).append("\n");
    return text;
}

} // namespace argot::slangc
