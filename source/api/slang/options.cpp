#include "options.h"

#include <algorithm>

namespace argot::compatibility {
namespace {

using Name = slang::CompilerOptionName;
using Options = std::span<const slang::CompilerOptionEntry>;

/// The low byte of an id is a SPIR-V version, if it sets one.
constexpr uint32_t knownId = 0x100;
constexpr uint32_t memoryModelId = 0x200;

constexpr std::string_view stageNames[SLANG_STAGE_COUNT] = {
    "",       "vertex",     "hull", "domain",   "geometry", "fragment",     "compute", "raygeneration", "intersection",
    "anyhit", "closesthit", "miss", "callable", "mesh",     "amplification"};

bool hasPrefix(std::string_view name, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

void applyId(uint32_t id, Request& target) {
    if (id & 0xFF) target.spirvVersion = static_cast<int>(id & 0xFF);
    target.vulkanMemoryModel |= (id & memoryModelId) != 0;
}

uint32_t idIn(const slang::CompilerOptionValue& value) {
    return value.kind == slang::CompilerOptionValueKind::String ? findCapabilityId(textOf(value.stringValue0))
                                                                : static_cast<uint32_t>(value.intValue0);
}

void setWarnings(std::string_view list, Message::Kind kind, SessionOptions& options) {
    for (size_t start = 0, end = 0; start < list.size(); start = end + 1) {
        end = std::min(list.find(',', start), list.size());
        options.warnings.push_back({std::string(list.substr(start, end - start)), kind});
    }
}

std::string languageVersionName(int32_t year) {
    return year == SLANG_LANGUAGE_VERSION_LEGACY ? "legacy"
           : year == SLANG_LANGUAGE_VERSION_NEXT ? "next"
                                                 : std::to_string(year);
}

/// Slang numbers the classes of registers in this order.
char registerClass(uint32_t kind) {
    return "ustb"[kind % 4];
}

} // namespace

uint32_t findProfileId(std::string_view name) {
    if (name.starts_with("spirv_1_"))
        return name.size() == 9 && name[8] >= '0' && name[8] <= '6' ? knownId | (10 + name[8] - '0') : 0;
    return hasPrefix(name, {"sm_", "lib_", "glsl_", "vs_", "ps_", "cs_", "gs_", "hs_", "ds_", "ms_", "as_"}) ? knownId
                                                                                                             : 0;
}

uint32_t findCapabilityId(std::string_view name) {
    if (hasPrefix(name, {"vk_mem_model", "spvVulkanMemoryModel"})) return knownId | memoryModelId;
    return hasPrefix(name, {"spv", "SPV_", "GL_"}) ? knownId : findProfileId(name);
}

bool applyToSession(const slang::CompilerOptionEntry& option, SessionOptions& options) {
    const bool isOn = option.value.intValue0 != 0;
    const std::string text = textOf(option.value.stringValue0);
    switch (option.name) {
    case Name::MacroDefine: options.defines.push_back({text, textOf(option.value.stringValue1)}); break;
    case Name::Include: options.searchPaths.push_back(text); break;
    case Name::MatrixLayoutColumn: options.rowMajorMatrices &= !isOn; break;
    case Name::MatrixLayoutRow: options.rowMajorMatrices |= isOn; break;
    case Name::LanguageVersion: options.languageVersion = languageVersionName(option.value.intValue0); break;
    case Name::AllowGLSL: options.allowGlsl = isOn; break;
    case Name::UnscopedEnum: options.unscopedEnums = isOn; break;
    case Name::UseMSVCStyleBitfieldPacking: options.msvcBitFields = isOn; break;
    case Name::EnableExperimentalDynamicDispatch: options.unrestrictedDyn = isOn; break;
    case Name::IgnoreCapabilities: options.ignoreCapabilities = isOn; break;
    case Name::RestrictiveCapabilityCheck: options.restrictiveCapabilityCheck = isOn; break;
    case Name::DisableDynamicDispatch: options.forbidDynamicDispatch = isOn; break;
    case Name::ReportDynamicDispatchSites: options.reportDynamicDispatch = isOn; break;
    case Name::WarningsAsErrors: setWarnings(text, Message::Kind::Error, options); break;
    case Name::EnableWarning: setWarnings(text, Message::Kind::Warning, options); break;
    case Name::DisableWarning:
    case Name::DisableWarnings: setWarnings(text, Message::Kind::Note, options); break;
    default: return false;
    }
    return true;
}

void applyToTarget(const slang::CompilerOptionEntry& option, Request& target) {
    const auto first = static_cast<uint32_t>(option.value.intValue0);
    const auto second = static_cast<uint32_t>(option.value.intValue1);
    const auto chooseLayout = [&](BufferLayout layout) { target.bufferLayout = first ? layout : target.bufferLayout; };
    CodeGeneration& code = target.code;
    switch (option.name) {
    case Name::Profile:
    case Name::Capability: applyId(idIn(option.value), target); break;
    case Name::Optimization: target.optimization = option.value.intValue0; break;
    case Name::DebugInformation: code.debugLevel = option.value.intValue0; break;
    case Name::FloatingPointMode: code.precise = first == SLANG_FLOATING_POINT_MODE_PRECISE; break;
    case Name::DenormalModeFp16: code.denormals16 = static_cast<CodeGeneration::Denormals>(first); break;
    case Name::DenormalModeFp32: code.denormals32 = static_cast<CodeGeneration::Denormals>(first); break;
    case Name::DenormalModeFp64: code.denormals64 = static_cast<CodeGeneration::Denormals>(first); break;
    case Name::PreserveParameters: code.preserveParameters = first; break;
    case Name::TypeConformance: target.conformances.push_back(textOf(option.value.stringValue0)); break;
    case Name::BindlessSpaceIndex: code.bindlessSet = first; break;
    case Name::VulkanBindShift: code.shifts.push_back({registerClass(first >> 24), second, first & 0xFFFFFF}); break;
    case Name::VulkanBindShiftAll: code.shifts.push_back({registerClass(first), second}); break;
    case Name::VulkanBindGlobals: code.globalsSlot = {.set = second, .binding = first}; break;
    case Name::VulkanInvertY: code.invertY = first; break;
    case Name::VulkanUseDxPositionW: code.direct3DPositionW = first; break;
    case Name::VulkanUseEntryPointName: target.keepEntryPointNames = first; break;
    case Name::VulkanUseGLLayout: chooseLayout(BufferLayout::Gl); break;
    case Name::GLSLForceScalarLayout: chooseLayout(BufferLayout::Scalar); break;
    case Name::ForceDXLayout: chooseLayout(BufferLayout::Direct3D); break;
    case Name::ForceCLayout: chooseLayout(BufferLayout::C); break;
    case Name::SkipSPIRVValidation: target.validateInlineSpirv = !first; break;
    case Name::ValidateIr: target.validate = first; break;
    default: break;
    }
}

SessionOptions sessionOptionsOf(const slang::SessionDesc& session, std::span<const std::string> names) {
    SessionOptions options;
    options.searchPaths.assign(session.searchPaths, session.searchPaths + session.searchPathCount);
    for (const slang::PreprocessorMacroDesc& macro :
         std::span(session.preprocessorMacros, session.preprocessorMacroCount))
        options.defines.push_back({textOf(macro.name), textOf(macro.value)});
    options.rowMajorMatrices = session.defaultMatrixLayoutMode == SLANG_MATRIX_LAYOUT_ROW_MAJOR;
    options.allowGlsl = session.allowGLSLSyntax;
    const auto addCapability = [&](uint32_t id) {
        if (id & knownId && id >> nameShift < names.size()) options.capabilities.push_back(names[id >> nameShift]);
    };
    const auto apply = [&](Options entries) {
        for (const auto& [name, value] : entries) {
            if (name != Name::Profile && name != Name::Capability)
                applyToSession({name, value}, options);
            else if (value.kind == slang::CompilerOptionValueKind::String)
                options.capabilities.push_back(textOf(value.stringValue0));
            else
                addCapability(idIn(value));
        }
    };
    apply({session.compilerOptionEntries, session.compilerOptionEntryCount});
    for (const slang::TargetDesc& target : std::span(session.targets, session.targetCount)) {
        addCapability(target.profile);
        apply({target.compilerOptionEntries, target.compilerOptionEntryCount});
    }
    return options;
}

Request requestFor(const slang::SessionDesc& session, const slang::TargetDesc& target) {
    Request request{.output = target.format == SLANG_SPIRV_ASM ? Request::Output::Assembly : Request::Output::Spirv};
    if (target.forceGLSLScalarBufferLayout) request.bufferLayout = BufferLayout::Scalar;
    request.code.precise = target.floatingPointMode == SLANG_FLOATING_POINT_MODE_PRECISE;
    applyId(target.profile, request);
    for (const auto& option : Options(session.compilerOptionEntries, session.compilerOptionEntryCount))
        applyToTarget(option, request);
    for (const auto& option : Options(target.compilerOptionEntries, target.compilerOptionEntryCount))
        applyToTarget(option, request);
    return request;
}

std::string stageName(SlangStage stage) {
    return std::string(stageNames[stage < SLANG_STAGE_COUNT ? stage : SLANG_STAGE_NONE]);
}

SlangStage findStage(std::string_view name) {
    return static_cast<SlangStage>((std::ranges::find(stageNames, name) - stageNames) % SLANG_STAGE_COUNT);
}

} // namespace argot::compatibility
