// A Vulkan device with every shader feature that it offers turned on. The loader is opened at run time, so that tests
// that need no device run without one. Nothing is destroyed, because a process runs one test.
#pragma once

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#include <set>
#include <string>
#include <vector>

namespace argot::test {

struct Gpu {
    VkPhysicalDevice physical = nullptr;
    VkDevice handle = nullptr;
    uint32_t queueFamily = 0;
    VkPhysicalDeviceProperties properties{};
    uint32_t subgroupSize = 0;
    /// The sizes that a pipeline may ask for.
    uint32_t smallestSubgroup = 0;
    uint32_t largestSubgroup = 0;
    /// As -render-feature names them.
    std::set<std::string> features;
};

/// A GPU, or lavapipe if there is none or `prefersCpu`. Throws `Skip` without any device.
Gpu openGpu(bool prefersCpu, bool usesLayers);
/// What the validation layers have said so far.
std::string validationErrors();

/// The two calls by which Vulkan gives a list.
template <class T, class Function, class... Arguments>
std::vector<T> enumerate(const T& blank, Function function, Arguments... arguments) {
    uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<T> items(count, blank);
    function(arguments..., &count, items.data());
    return items;
}

/// Throws `Failure` if Vulkan lacks the function.
PFN_vkVoidFunction findVulkanFunction(const char* name);
void requireSuccess(VkResult result, const char* function);

#define ARGOT_VK(function) reinterpret_cast<PFN_##function>(::argot::test::findVulkanFunction(#function))
/// Calls a function that returns a `VkResult`, and throws `Failure` for an error.
#define ARGOT_VK_CHECKED(function, ...) ::argot::test::requireSuccess(ARGOT_VK(function)(__VA_ARGS__), #function)

} // namespace argot::test
