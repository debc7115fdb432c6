#include "drawing.h"

namespace argot::test {

VkPipeline createGraphicsPipeline(const Gpu& gpu, const Job& job, VkPipelineLayout layout,
                                  std::span<const VkPipelineShaderStageCreateInfo, 2> stages) {
    constexpr VkFormat vectors[] = {VK_FORMAT_R32_SFLOAT, VK_FORMAT_R32G32_SFLOAT, VK_FORMAT_R32G32B32_SFLOAT,
                                    VK_FORMAT_R32G32B32A32_SFLOAT};
    std::vector<VkVertexInputBindingDescription> bindings;
    std::vector<VkVertexInputAttributeDescription> attributes;
    for (const Drawing::Attribute& attribute : job.drawing->attributes) {
        bindings.push_back({attribute.location, attribute.components * 4});
        attributes.push_back({attribute.location, attribute.location, vectors[attribute.components - 1]});
    }
    const auto count = static_cast<uint32_t>(attributes.size());
    const VkPipelineVertexInputStateCreateInfo input{VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     nullptr,
                                                     0,
                                                     count,
                                                     bindings.data(),
                                                     count,
                                                     attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};

    const Resource& target = job.resources[job.drawing->target];
    const uint32_t side = target.image->side;
    const VkViewport viewport{0, 0, static_cast<float>(side), static_cast<float>(side), 0, 1};
    const VkRect2D scissor{{}, {side, side}};
    const VkPipelineViewportStateCreateInfo view{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1, &scissor};
    const VkPipelineRasterizationStateCreateInfo rasterization{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{.sType =
                                                           VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                       .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineColorBlendAttachmentState overwrite{.colorWriteMask = 0xF};
    const VkPipelineColorBlendStateCreateInfo blending{.sType =
                                                           VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                       .attachmentCount = 1,
                                                       .pAttachments = &overwrite};
    const VkPipelineRenderingCreateInfo rendering{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, nullptr, 0, 1,
                                                  &target.format};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &rendering,
                                            .stageCount = 2,
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &view,
                                            .pRasterizationState = &rasterization,
                                            .pMultisampleState = &samples,
                                            .pColorBlendState = &blending,
                                            .layout = layout};
    VkPipeline pipeline = nullptr;
    ARGOT_VK_CHECKED(vkCreateGraphicsPipelines, gpu.handle, nullptr, 1, &info, nullptr, &pipeline);
    return pipeline;
}

void draw(VkCommandBuffer commands, const Job& job, std::span<const DeviceResource> resources) {
    const Drawing& drawing = *job.drawing;
    const DeviceResource& target = resources[drawing.target];
    const uint32_t side = job.resources[drawing.target].image->side;
    for (const Drawing::Attribute& attribute : drawing.attributes) {
        const VkDescriptorBufferInfo& buffer = resources[attribute.resource].buffer;
        ARGOT_VK(vkCmdBindVertexBuffers)(commands, attribute.location, 1, &buffer.buffer, &buffer.offset);
    }
    const VkRenderingAttachmentInfo color{VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO, nullptr, target.image.imageView,
                                          VK_IMAGE_LAYOUT_GENERAL};
    const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                    .renderArea = {{}, {side, side}},
                                    .layerCount = 1,
                                    .colorAttachmentCount = 1,
                                    .pColorAttachments = &color};
    ARGOT_VK(vkCmdBeginRendering)(commands, &rendering);
    ARGOT_VK(vkCmdDraw)(commands, drawing.vertexCount, 1, 0, 0);
    ARGOT_VK(vkCmdEndRendering)(commands);
    finishWrites(commands);
    const VkBufferImageCopy whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                                  .imageExtent = {side, side, 1}};
    VkBuffer pixels = resources[drawing.pixels].buffer.buffer;
    ARGOT_VK(vkCmdCopyImageToBuffer)(commands, target.imageHandle, VK_IMAGE_LAYOUT_GENERAL, pixels, 1, &whole);
}

} // namespace argot::test
