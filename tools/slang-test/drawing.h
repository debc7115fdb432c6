#pragma once

#include "vulkan_resources.h"

#include <span>

namespace argot::test {

/// `stages` are the vertex and the fragment stage.
VkPipeline createGraphicsPipeline(const Gpu& gpu, const Job& job, VkPipelineLayout layout,
                                  std::span<const VkPipelineShaderStageCreateInfo, 2> stages);

/// With that pipeline bound, draws the triangles and copies the picture to the job's `pixels`.
void draw(VkCommandBuffer commands, const Job& job, std::span<const DeviceResource> resources);

} // namespace argot::test
