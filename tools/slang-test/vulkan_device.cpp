#include "vulkan_device.h"

#include "test_file.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include <dlfcn.h>

namespace argot::test {
namespace {

/// Any of the structures of features: a header, then booleans.
struct FeatureBlock {
    VkStructureType type;
    void* next;
    VkBool32 flags[64];
};
using FeatureBlocks = std::map<VkStructureType, FeatureBlock>;

#define ARGOT_BLOCK(name) VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##name

constexpr std::pair<const char*, VkStructureType> extensions[] = {
    {"VK_EXT_shader_atomic_float", ARGOT_BLOCK(SHADER_ATOMIC_FLOAT_FEATURES_EXT)},
    {"VK_EXT_shader_atomic_float2", ARGOT_BLOCK(SHADER_ATOMIC_FLOAT_2_FEATURES_EXT)},
    {"VK_EXT_shader_float8", ARGOT_BLOCK(SHADER_FLOAT8_FEATURES_EXT)},
    {"VK_EXT_shader_image_atomic_int64", ARGOT_BLOCK(SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT)},
    {"VK_EXT_shader_replicated_composites", ARGOT_BLOCK(SHADER_REPLICATED_COMPOSITES_FEATURES_EXT)},
    {"VK_KHR_compute_shader_derivatives", ARGOT_BLOCK(COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR)},
    {"VK_KHR_cooperative_matrix", ARGOT_BLOCK(COOPERATIVE_MATRIX_FEATURES_KHR)},
    {"VK_KHR_shader_bfloat16", ARGOT_BLOCK(SHADER_BFLOAT16_FEATURES_KHR)},
    {"VK_KHR_shader_clock", ARGOT_BLOCK(SHADER_CLOCK_FEATURES_KHR)},
    {"VK_KHR_shader_expect_assume", ARGOT_BLOCK(SHADER_EXPECT_ASSUME_FEATURES_KHR)},
    {"VK_KHR_shader_float_controls2", ARGOT_BLOCK(SHADER_FLOAT_CONTROLS_2_FEATURES_KHR)},
    {"VK_KHR_shader_maximal_reconvergence", ARGOT_BLOCK(SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR)},
    {"VK_KHR_shader_quad_control", ARGOT_BLOCK(SHADER_QUAD_CONTROL_FEATURES_KHR)},
    {"VK_KHR_shader_subgroup_rotate", ARGOT_BLOCK(SHADER_SUBGROUP_ROTATE_FEATURES_KHR)},
    {"VK_KHR_workgroup_memory_explicit_layout", ARGOT_BLOCK(WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR)},
    {"VK_NV_cooperative_matrix", ARGOT_BLOCK(COOPERATIVE_MATRIX_FEATURES_NV)},
    {"VK_NV_cooperative_matrix2", ARGOT_BLOCK(COOPERATIVE_MATRIX_2_FEATURES_NV)},
    {"VK_NV_cooperative_vector", ARGOT_BLOCK(COOPERATIVE_VECTOR_FEATURES_NV)},
    {"VK_NV_shader_atomic_float16_vector", ARGOT_BLOCK(SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV)},
};

struct Feature {
    const char* name;
    VkStructureType block;
    size_t offset;
};

#define ARGOT_FEATURE(name, block, structure, member)                                                                  \
    { name, ARGOT_BLOCK(block), offsetof(VkPhysicalDevice##structure, member) }
#define ARGOT_MATRIX_2_FEATURE(name, member)                                                                           \
    ARGOT_FEATURE("cooperative-matrix-" name, COOPERATIVE_MATRIX_2_FEATURES_NV, CooperativeMatrix2FeaturesNV,          \
                  cooperativeMatrix##member)

constexpr Feature features[] = {
    ARGOT_FEATURE("double", FEATURES_2, Features2, features.shaderFloat64),
    ARGOT_FEATURE("int16", FEATURES_2, Features2, features.shaderInt16),
    ARGOT_FEATURE("int64", FEATURES_2, Features2, features.shaderInt64),
    ARGOT_FEATURE("half", VULKAN_1_2_FEATURES, Vulkan12Features, shaderFloat16),
    ARGOT_FEATURE("int8", VULKAN_1_2_FEATURES, Vulkan12Features, shaderInt8),
    ARGOT_FEATURE("pointer", VULKAN_1_2_FEATURES, Vulkan12Features, bufferDeviceAddress),
    ARGOT_FEATURE("atomic-int64", VULKAN_1_2_FEATURES, Vulkan12Features, shaderBufferInt64Atomics),
    ARGOT_FEATURE("atomic-float", SHADER_ATOMIC_FLOAT_FEATURES_EXT, ShaderAtomicFloatFeaturesEXT,
                  shaderBufferFloat32AtomicAdd),
    ARGOT_FEATURE("atomic-half", SHADER_ATOMIC_FLOAT_2_FEATURES_EXT, ShaderAtomicFloat2FeaturesEXT,
                  shaderBufferFloat16AtomicAdd),
    ARGOT_FEATURE("bfloat16", SHADER_BFLOAT16_FEATURES_KHR, ShaderBfloat16FeaturesKHR, shaderBFloat16Type),
    ARGOT_FEATURE("fp8", SHADER_FLOAT8_FEATURES_EXT, ShaderFloat8FeaturesEXT, shaderFloat8),
    ARGOT_FEATURE("realtime-clock", SHADER_CLOCK_FEATURES_KHR, ShaderClockFeaturesKHR, shaderDeviceClock),
    ARGOT_FEATURE("cooperative-matrix", COOPERATIVE_MATRIX_FEATURES_KHR, CooperativeMatrixFeaturesKHR,
                  cooperativeMatrix),
    ARGOT_FEATURE("cooperative-matrix-nv", COOPERATIVE_MATRIX_FEATURES_NV, CooperativeMatrixFeaturesNV,
                  cooperativeMatrix),
    ARGOT_FEATURE("cooperative-vector", COOPERATIVE_VECTOR_FEATURES_NV, CooperativeVectorFeaturesNV, cooperativeVector),
    ARGOT_FEATURE("cooperative-vector-training", COOPERATIVE_VECTOR_FEATURES_NV, CooperativeVectorFeaturesNV,
                  cooperativeVectorTraining),
    ARGOT_MATRIX_2_FEATURE("2", WorkgroupScope),
    ARGOT_MATRIX_2_FEATURE("workgroup-scope", WorkgroupScope),
    ARGOT_MATRIX_2_FEATURE("flexible-dimensions", FlexibleDimensions),
    ARGOT_MATRIX_2_FEATURE("reduction", Reductions),
    ARGOT_MATRIX_2_FEATURE("conversion", Conversions),
    ARGOT_MATRIX_2_FEATURE("per-element-operations", PerElementOperations),
    ARGOT_MATRIX_2_FEATURE("tensor-addressing", TensorAddressing),
    ARGOT_MATRIX_2_FEATURE("block-loads", BlockLoads),
};

PFN_vkGetInstanceProcAddr getInstanceFunction = nullptr;
VkInstance instance = nullptr;

std::string layerErrors;

VkBool32 recordError(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/, VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                     const VkDebugUtilsMessengerCallbackDataEXT* data, void* /*user*/) {
    layerErrors.append(data->pMessage).append("\n");
    return VK_FALSE;
}

void openLoader() {
    if (std::filesystem::exists(ARGOT_LAVAPIPE)) setenv("VK_ADD_DRIVER_FILES", ARGOT_LAVAPIPE, 0);
    if (std::filesystem::exists(ARGOT_VULKAN_LAYERS)) setenv("VK_ADD_LAYER_PATH", ARGOT_VULKAN_LAYERS, 0);
    // Lavapipe's subgroups are then 8 wide on every processor.
    setenv("LP_NATIVE_VECTOR_WIDTH", "256", 0);
    void* loader = dlopen(ARGOT_VULKAN_LOADER, RTLD_LAZY);
    if (!loader) loader = dlopen("libvulkan.so.1", RTLD_LAZY);
    if (!loader) throw Skip("there is no Vulkan loader");
    getInstanceFunction = reinterpret_cast<PFN_vkGetInstanceProcAddr>(dlsym(loader, "vkGetInstanceProcAddr"));
}

void createInstance(bool usesLayers) {
    const char* layer = "VK_LAYER_KHRONOS_validation";
    const char* extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo info{
        VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, nullptr, 0, &application, usesLayers, &layer, usesLayers, &extension};
    const VkResult result = ARGOT_VK(vkCreateInstance)(&info, nullptr, &instance);
    if (result == VK_ERROR_LAYER_NOT_PRESENT) throw Skip("the Vulkan validation layers are not installed");
    if (result != VK_SUCCESS) throw Skip("there is no Vulkan driver");
    if (!usesLayers) return;
    const VkDebugUtilsMessengerCreateInfoEXT listener{.sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
                                                      .pfnUserCallback = recordError};
    VkDebugUtilsMessengerEXT messenger = nullptr;
    ARGOT_VK_CHECKED(vkCreateDebugUtilsMessengerEXT, instance, &listener, nullptr, &messenger);
}

Gpu choosePhysicalDevice(bool prefersCpu) {
    std::vector<Gpu> devices;
    for (VkPhysicalDevice physical : enumerate(VkPhysicalDevice{}, ARGOT_VK(vkEnumeratePhysicalDevices), instance)) {
        VkPhysicalDeviceSubgroupSizeControlProperties sizes{ARGOT_BLOCK(SUBGROUP_SIZE_CONTROL_PROPERTIES)};
        VkPhysicalDeviceSubgroupProperties subgroups{ARGOT_BLOCK(SUBGROUP_PROPERTIES), &sizes};
        VkPhysicalDeviceProperties2 all{ARGOT_BLOCK(PROPERTIES_2), &subgroups};
        ARGOT_VK(vkGetPhysicalDeviceProperties2)(physical, &all);
        if (all.properties.apiVersion >= VK_API_VERSION_1_3)
            devices.push_back({physical, nullptr, 0, all.properties, subgroups.subgroupSize, sizes.minSubgroupSize,
                               sizes.maxSubgroupSize});
    }
    if (devices.empty()) throw Skip("there is no Vulkan 1.3 device");
    return std::ranges::max(devices, {}, [&](const Gpu& device) {
        const VkPhysicalDeviceType type = device.properties.deviceType;
        return std::tuple((type == VK_PHYSICAL_DEVICE_TYPE_CPU) == prefersCpu,
                          type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, device.properties.apiVersion);
    });
}

uint32_t chooseQueueFamily(VkPhysicalDevice physical) {
    const auto families =
        enumerate(VkQueueFamilyProperties{}, ARGOT_VK(vkGetPhysicalDeviceQueueFamilyProperties), physical);
    const auto best = std::ranges::max_element(families, {}, [](const VkQueueFamilyProperties& family) {
        return family.queueFlags & (VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT);
    });
    return static_cast<uint32_t>(best - families.begin());
}

std::set<std::string> nameFeatures(const Gpu& device, const FeatureBlocks& blocks) {
    std::set<std::string> names = {"wave-ops", "parameter-block"};
    if (device.properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU) names.insert("hardware-device");
    for (const Feature& feature : features) {
        const size_t index = (feature.offset - offsetof(FeatureBlock, flags)) / sizeof(VkBool32);
        if (blocks.contains(feature.block) && blocks.at(feature.block).flags[index]) names.insert(feature.name);
    }
    return names;
}

void createLogicalDevice(Gpu& device) {
    FeatureBlocks blocks;
    void* chain = nullptr;
    const auto link = [&](VkStructureType type) { chain = &(blocks[type] = {type, chain, {}}); };
    std::vector<const char*> enabled;
    for (const auto& offered :
         enumerate(VkExtensionProperties{}, ARGOT_VK(vkEnumerateDeviceExtensionProperties), device.physical, nullptr)) {
        for (const auto& [name, block] : extensions) {
            if (std::strcmp(name, offered.extensionName) != 0) continue;
            enabled.push_back(name);
            link(block);
        }
    }
    for (const VkStructureType block : {ARGOT_BLOCK(VULKAN_1_1_FEATURES), ARGOT_BLOCK(VULKAN_1_2_FEATURES),
                                        ARGOT_BLOCK(VULKAN_1_3_FEATURES), ARGOT_BLOCK(FEATURES_2)})
        link(block);
    ARGOT_VK(vkGetPhysicalDeviceFeatures2)(device.physical, static_cast<VkPhysicalDeviceFeatures2*>(chain));
    device.features = nameFeatures(device, blocks);

    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = device.queueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = chain,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = static_cast<uint32_t>(enabled.size()),
                                  .ppEnabledExtensionNames = enabled.data()};
    ARGOT_VK_CHECKED(vkCreateDevice, device.physical, &info, nullptr, &device.handle);
}

} // namespace

Gpu openGpu(bool prefersCpu, bool usesLayers) {
    openLoader();
    createInstance(usesLayers);
    Gpu device = choosePhysicalDevice(prefersCpu);
    device.queueFamily = chooseQueueFamily(device.physical);
    createLogicalDevice(device);
    return device;
}

std::string validationErrors() {
    return layerErrors;
}

PFN_vkVoidFunction findVulkanFunction(const char* name) {
    const PFN_vkVoidFunction function = getInstanceFunction(instance, name);
    if (!function) throw Failure(std::string("Vulkan has no ") + name);
    return function;
}

void requireSuccess(VkResult result, const char* function) {
    if (result != VK_SUCCESS) throw Failure(function + (" returned " + std::to_string(result)));
}

} // namespace argot::test
