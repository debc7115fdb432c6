#include "spirv/tools.h"

#include "support/platform.h"

#include <spirv-tools/libspirv.h>

#include <memory>

namespace argot::spirv {
namespace {

void* library() {
    // The one found at build time, or else the system's.
    static void* const loaded = [] {
        void* configured = platform::openLibrary(ARGOT_SPIRV_TOOLS_LIBRARY);
        return configured ? configured : platform::openLibrary("libSPIRV-Tools-shared.so");
    }();
    return loaded;
}

#define ARGOT_TOOLS_FUNCTION(name) reinterpret_cast<decltype(&name)>(platform::findSymbol(library(), #name))

auto createContext() {
    return std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)>(
        ARGOT_TOOLS_FUNCTION(spvContextCreate)(SPV_ENV_VULKAN_1_4), ARGOT_TOOLS_FUNCTION(spvContextDestroy));
}

} // namespace

std::optional<std::string> validate(std::span<const uint32_t> words) {
    if (!library()) return std::nullopt;
    spv_validator_options options = ARGOT_TOOLS_FUNCTION(spvValidatorOptionsCreate)();
    ARGOT_TOOLS_FUNCTION(spvValidatorOptionsSetScalarBlockLayout)(options, true);
    ARGOT_TOOLS_FUNCTION(spvValidatorOptionsSetWorkgroupScalarBlockLayout)(options, true);
    spv_const_binary_t binary{words.data(), words.size()};
    spv_diagnostic diagnostic = nullptr;
    const spv_result_t result =
        ARGOT_TOOLS_FUNCTION(spvValidateWithOptions)(createContext().get(), options, &binary, &diagnostic);
    std::string problem = result == SPV_SUCCESS ? "" : diagnostic ? diagnostic->error : "unknown";
    ARGOT_TOOLS_FUNCTION(spvDiagnosticDestroy)(diagnostic);
    ARGOT_TOOLS_FUNCTION(spvValidatorOptionsDestroy)(options);
    return problem;
}

std::optional<std::string> disassemble(std::span<const uint32_t> words) {
    if (!library()) return std::nullopt;
    spv_text text = nullptr;
    const uint32_t options = SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_INDENT;
    if (ARGOT_TOOLS_FUNCTION(spvBinaryToText)(createContext().get(), words.data(), words.size(), options, &text,
                                              nullptr) != SPV_SUCCESS)
        return std::nullopt;
    std::string result(text->str, text->length);
    ARGOT_TOOLS_FUNCTION(spvTextDestroy)(text);
    return result;
}

} // namespace argot::spirv
