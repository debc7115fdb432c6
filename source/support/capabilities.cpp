#include "support/capabilities.h"

#include "support/containers.h"

#include <bit>
#include <charconv>

namespace argot {
namespace {

using Text = std::string_view;

constexpr Text targetNames[] = {"spirv", "hlsl", "glsl", "cuda", "cpp", "metal", "wgsl", "llvm", "c", "slangvm"};
constexpr StageSet nodeStage = 1U << 15;

/// Versions and extensions that belong to one target.
constexpr struct {
    Text prefix;
    Text target;
} families[] = {
    {"SPV_", "spirv"},      {"_SPV_", "spirv"},     {"_GL_", "glsl"},      {"_GLSL_", "glsl"}, {"glsl_spirv_1", "glsl"},
    {"_sm_", "hlsl"},       {"hlsl_nvapi", "hlsl"}, {"hlsl_2018", "hlsl"}, {"dxil_", "hlsl"},  {"_cuda_sm_", "cuda"},
    {"metallib_", "metal"}, {"METAL_", "metal"},    {"optix_", "cuda"},
};

/// Names for a feature of several targets, and what they are in SPIR-V.
constexpr struct {
    Text name;
    Text feature;
} aliases[] = {
    {"abort", "spvAbort"},
    {"atomic64", "spvInt64Atomics"},
    {"cooperative_matrix", "spvCooperativeMatrixKHR"},
    {"cooperative_vector", "spvCooperativeVectorNV"},
    {"meshshading", "spvMeshShadingEXT"},
    {"rayquery", "spvRayQueryKHR"},
    {"raytracing", "spvRayTracingKHR"},
    {"shaderclock", "spvShaderClockKHR"},
    {"subgroup_arithmetic", "spvGroupNonUniformArithmetic"},
    {"subgroup_ballot", "spvGroupNonUniformBallot"},
    {"subgroup_basic", "spvGroupNonUniform"},
    {"subgroup_quad", "spvGroupNonUniformQuad"},
    {"subgroup_shuffle", "spvGroupNonUniformShuffle"},
    {"subgroup_vote", "spvGroupNonUniformVote"},
    {"vk_mem_model", "spvVulkanMemoryModelKHR"},
};

/// The beginnings of the other names, which restrict nothing here.
constexpr Text otherPrefixes[] = {
    "GLSL_",
    "GL_",
    "all",
    "any_",
    "appendstructuredbuffer",
    "atomic",
    "breakpoint",
    "bufferreference",
    "byteaddressbuffer",
    "consumestructuredbuffer",
    "cooperative_",
    "cuda_",
    "descriptor_handle",
    "fragment",
    "getattributeatvertex",
    "helper_lane",
    "image_",
    "implicit_derivatives_sampling",
    "mem_model",
    "memorybarrier",
    "motionblur",
    "nonuniformqualifier",
    "nvapi",
    "pack_vector",
    "printf",
    "quad_control",
    "rayquery_",
    "raytracing",
    "ser",
    "shader5_",
    "shaderinvocationgroup",
    "shadermemorycontrol",
    "structuredbuffer",
    "subgroup_",
    "subpass",
    "tensor_addressing",
    "textualTarget",
    "texture",
};

/// A capability whose name begins with the first implies those that begin with the second.
constexpr struct {
    Text wider;
    Text narrower;
} implications[] = {
    {"spvCooperativeMatrix", "spvCooperativeMatrixKHR"},
    {"spvCooperativeVector", "spvCooperativeVectorNV"},
    {"spvRayQuery", "spvRayQueryKHR"},
    {"spvRayTracing", "spvRayTracingKHR"},
    {"spvShaderInvocationReorder", "spvRayTracingKHR"},
    {"spvShaderInvocationReorderMotion", "spvShaderInvocationReorder"},
    {"spvShaderInvocationReorderNV", "spvShaderInvocationReorderEXT"},
    {"spvShaderNonUniform", "spvShaderNonUniform"},
    {"spvVulkanMemoryModel", "spvVulkanMemoryModelKHR"},
};

/// What every shader model is taken to include.
constexpr Text basicFeatures[] = {"spvDerivativeControl", "spvImage", "spvMinLod", "spvShaderNonUniform", "spvSparse"};

uint16_t targetNamed(Text word) {
    const auto* found = std::find(std::begin(targetNames), std::end(targetNames), word);
    return found == std::end(targetNames) ? 0 : static_cast<uint16_t>(1U << (found - targetNames));
}

uint16_t stageNamed(Text word) {
    if (word == "node" || word == "dispatch") return nodeStage;
    const std::optional<Stage> stage = findStage(word == "raygen" ? "raygeneration" : word);
    return stage ? stageSetOf(*stage) : 0;
}

/// `hlsl_spirv` and `compute_fragment` list alternatives. 0 if a word is not one.
uint16_t readAlternatives(Text name, uint16_t (*named)(Text)) {
    uint16_t set = 0;
    for (size_t start = 0; start <= name.size();) {
        const size_t end = std::min(name.find('_', start), name.size());
        const uint16_t member = named(name.substr(start, end - start));
        if (member == 0) return 0;
        set |= member;
        start = end + 1;
    }
    return set;
}

/// `6_5` or `latest` after one of the prefixes; 0 if the name has another form.
uint8_t readVersion(Text name, View<Text> prefixes, uint8_t latest) {
    for (const Text prefix : prefixes) {
        const Text rest = name.starts_with(prefix) ? name.substr(prefix.size()) : Text();
        unsigned minor = 0;
        if (rest == "latest") return latest;
        if (rest.size() > 2 && rest[0] >= '1' && rest[0] <= '6' && rest[1] == '_' &&
            std::from_chars(rest.data() + 2, rest.data() + rest.size(), minor).ec == std::errc() && minor < 16)
            return static_cast<uint8_t>(static_cast<unsigned>(rest[0] - '0') << 4 | minor);
    }
    return 0;
}

bool startsWithAny(Text name, View<Text> prefixes) {
    return std::any_of(prefixes.begin(), prefixes.end(), [&](Text prefix) { return name.starts_with(prefix); });
}

} // namespace

void Capabilities::require(const Capabilities& other) {
    targets &= other.targets;
    stages = (stages & other.stages) != 0 ? stages & other.stages : stages | other.stages;
    shaderModel = std::max(shaderModel, other.shaderModel);
    spirvVersion = std::max(spirvVersion, other.spirvVersion);
    isExact &= other.isExact;
    features.insert(features.end(), other.features.begin(), other.features.end());
}

void Capabilities::allow(const Capabilities& other) {
    const bool hadSpirv = (targets & spirvTarget) != 0;
    targets |= other.targets;
    stages |= other.stages;
    isExact &= other.isExact;
    shaderModel = std::min(shaderModel, other.shaderModel);
    if (!(other.targets & spirvTarget)) return;
    if (!hadSpirv) features = other.features;
    spirvVersion = hadSpirv ? std::min(spirvVersion, other.spirvVersion) : other.spirvVersion;
    isExact &= std::erase_if(features, [&](Text feature) { return !contains(other.features, feature); }) == 0;
}

bool Capabilities::grants(Text feature) const {
    if (shaderModel != 0 && startsWithAny(feature, basicFeatures)) return true;
    return std::any_of(features.begin(), features.end(), [&](Text held) {
        return held.starts_with(feature) ||
               std::any_of(std::begin(implications), std::end(implications), [&](const auto& rule) {
                   return held.starts_with(rule.wider) && feature.starts_with(rule.narrower);
               });
    });
}

std::optional<Capabilities> findCapability(Text name) {
    if (const TargetSet targets = readAlternatives(name, targetNamed)) return Capabilities{.targets = targets};
    if (const StageSet stages = readAlternatives(name, stageNamed)) return Capabilities{.stages = stages};
    if (name.starts_with("spv")) return Capabilities{.targets = spirvTarget, .features = {name}};
    if (const uint8_t version = readVersion(name, {"spirv_", "_spirv_", "SPIRV_"}, 0x16))
        return Capabilities{.targets = spirvTarget, .spirvVersion = version};
    // From 6.0 on, a shader model stands for a growing list of extensions.
    if (const uint8_t model = readVersion(name, {"sm_", "DX_"}, 0x6A))
        return Capabilities{.shaderModel = model, .isExact = model < 0x60};
    for (const auto& family : families)
        if (name.starts_with(family.prefix))
            return Capabilities{.targets = targetNamed(family.target), .isExact = family.target != "spirv"};
    for (const auto& alias : aliases)
        if (name == alias.name) return Capabilities{.features = {alias.feature}};
    if (name.starts_with('_') || startsWithAny(name, otherPrefixes)) return Capabilities{.isExact = false};
    return std::nullopt;
}

Capabilities enabledCapabilities(const CapabilityOptions& options) {
    Capabilities enabled;
    for (const std::string& name : options.enabled)
        enabled.require(findCapability(name).value_or(Capabilities{.isExact = false}));
    enabled.targets = spirvTarget;
    enabled.stages = allStages;
    return enabled;
}

Text firstTarget(TargetSet targets) {
    const auto index = static_cast<size_t>(std::countr_zero(targets));
    return index < std::size(targetNames) ? targetNames[index] : "any other target";
}

Text firstStage(StageSet stages) {
    const Text name = spelling(static_cast<Stage>(std::countr_zero(stages)));
    return name.empty() ? "node" : name;
}

} // namespace argot
