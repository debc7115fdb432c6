// Everything that a device needs to run one test.
#pragma once

#include "numbers.h"
#include "vulkan_device.h"

#include <array>
#include <optional>
#include <span>

namespace argot::test {

/// Every side has the same length, and every texel the same value.
struct Image {
    VkImageViewType view = VK_IMAGE_VIEW_TYPE_2D;
    uint32_t side = 1;
    uint32_t mipLevels = 1;
    uint32_t layers = 1;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    VkClearValue fill{};
};

struct Sampler {
    VkFilter filter = VK_FILTER_LINEAR;
    bool comparesDepth = false;
};

struct Descriptor {
    VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    uint32_t set = 0;
    uint32_t binding = 0;
    uint32_t element = 0;
};

/// A buffer, unless it has an image or a sampler.
struct Resource {
    /// Without one, it is the push constants or is reached through a pointer.
    std::optional<Descriptor> descriptor;
    bool isPushConstants = false;
    Bytes data;
    VkFormat format = VK_FORMAT_UNDEFINED;
    std::optional<Image> image;
    std::optional<Sampler> sampler;
};

/// Resource `holder` has the address of resource `target` at `offset`.
struct Pointer {
    size_t holder;
    size_t offset;
    size_t target;
};

struct Output {
    size_t resource;
    std::string scalar;
};

/// Triangles from `vertexMain` and `fragmentMain`. The numbers are those of resources.
struct Drawing {
    struct Attribute {
        uint32_t location;
        uint32_t components;
        size_t resource;
    };
    uint32_t vertexCount;
    size_t target;
    size_t pixels;
    std::vector<Attribute> attributes;
};

struct Job {
    std::vector<uint32_t> spirv;
    std::string entryPoint;
    std::array<uint32_t, 3> groups = {1, 1, 1};
    /// Zero leaves it to the device.
    uint32_t subgroupSize = 0;
    std::optional<Drawing> drawing;
    std::vector<Resource> resources;
    std::vector<Pointer> pointers;
    std::vector<Output> outputs;
    /// By the constant's id.
    std::vector<std::pair<uint32_t, Bytes>> specializations;
    /// If not zero, the dispatch is repeated, and timed in batches of this many.
    uint32_t timedDispatches = 0;
};

struct Outcome {
    /// The final contents of each resource that is a buffer, in the device's memory.
    std::vector<std::span<const uint8_t>> buffers;
    double pipelineSeconds = 0;
    /// Of one dispatch in the fastest batch.
    double dispatchSeconds = 0;
};

/// The module in the contents of a file.
std::vector<uint32_t> wordsOf(std::string_view bytes);

Outcome execute(const Gpu& device, const Job& job);

} // namespace argot::test
