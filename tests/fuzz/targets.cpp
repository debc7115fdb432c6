// libFuzzer targets, chosen by ARGOT_FUZZ_TARGET. Any input must give an ordinary error, or a module that validates.
#include "argot/argot.hpp"

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

using argot::Request;

constexpr std::string_view target = ARGOT_FUZZ_TARGET;

/// The codes of the errors that blame the compiler.
bool isInternal(const argot::Message& message) {
    return message.code == 99998 || message.code == 99999;
}

/// Options vary with the length of the input, so that a finding can be replayed from its text alone.
Request requestFor(size_t length) {
    Request request{.optimization = static_cast<int>(length % 3), .validate = true, .reflect = length % 4 == 0};
    request.code.debugLevel = length % 5 == 0 ? 2 : 0;
    request.emulation.cooperativeMatrix2 = length % 7 < 2;
    request.emulation.cooperativeMatrix = request.emulation.cooperativeVector = length % 7 == 0;
    request.emulation.subgroupSize = 32;
    return request;
}

/// A GLSL input names its stage in `#pragma shader_stage`, or else is a compute shader.
Request::Source glslSource(std::string_view text) {
    return {.path = text.find("shader_stage") == std::string_view::npos ? "input.comp" : "input.glsl",
            .text = std::string(text)};
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::string text(reinterpret_cast<const char*>(data), size);
    Request request = requestFor(size);
    if (target == "glsl" || (target == "preprocessor" && size % 2 == 0))
        request.sources = {glslSource(text)};
    else
        request.sources = {{.path = target == "module" ? "input.slang-module" : "input.slang", .text = text}};
    if (target == "preprocessor") request.output = Request::Output::Preprocessed;
    if (target != "glsl" && text.find("[shader(") == std::string::npos)
        request.entryPoints = {{text.find("computeMain") == std::string::npos ? "main" : "computeMain", "compute"}};

    // Nothing is read from disk: the only header is the input itself.
    const auto readFile = [&](const std::string& path) {
        return path == "self.h" ? std::optional(text) : std::nullopt;
    };
    const argot::Result result = argot::Session({.readFile = readFile}).compile(request);
    if (result && request.reflect) toJson(result.reflection);
    for (const argot::Message& message : result.messages) {
        if (!isInternal(message)) continue;
        std::fprintf(stderr, "%s\n", message.text.c_str());
        std::abort();
    }
    return 0;
}
