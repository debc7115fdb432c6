// A Vulkan device with every shader feature that it offers turned on. The loader is opened at run time, so that tests
// that need no device run without one. Nothing is destroyed, because a process runs one test.
#pragma once

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#include <set>
#include <string>

namespace argot::test {

struct Device {
    VkPhysicalDevice physical = nullptr;
    VkDevice handle = nullptr;
    uint32_t queueFamily = 0;
    VkPhysicalDeviceProperties properties{};
    uint32_t subgroupSize = 0;
    /// As -render-feature names them.
    std::set<std::string> features;
};

/// A GPU, or lavapipe if there is none or `prefersCpu`. Throws `Skip` without any device.
Device openDevice(bool prefersCpu);
std::string describe(const Device& device);

/// Throws `Failure` if Vulkan lacks the function.
PFN_vkVoidFunction findVulkanFunction(const char* name);
void requireSuccess(VkResult result, const char* function);

#define ARGOT_VK(function) reinterpret_cast<PFN_##function>(::argot::test::findVulkanFunction(#function))
/// Calls a function that returns a `VkResult`, and throws `Failure` for an error.
#define ARGOT_VK_CHECKED(function, ...) ::argot::test::requireSuccess(ARGOT_VK(function)(__VA_ARGS__), #function)

} // namespace argot::test
