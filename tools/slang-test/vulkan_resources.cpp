#include "vulkan_resources.h"

#include "test_file.h"

#include <algorithm>

namespace argot::test {
namespace {

VkDeviceMemory allocate(const Gpu& device, const VkMemoryRequirements& needs, VkMemoryPropertyFlags properties) {
    VkPhysicalDeviceMemoryProperties memory;
    ARGOT_VK(vkGetPhysicalDeviceMemoryProperties)(device.physical, &memory);
    const VkMemoryAllocateFlagsInfo flags{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                          .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    // The device's own memory comes first: some atomics work only there.
    for (const VkMemoryPropertyFlags wanted : {properties | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, properties}) {
        for (uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
            if (!(needs.memoryTypeBits & 1u << type) || (wanted & ~memory.memoryTypes[type].propertyFlags)) continue;
            const VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, &flags, needs.size, type};
            VkDeviceMemory allocation = nullptr;
            if (ARGOT_VK(vkAllocateMemory)(device.handle, &info, nullptr, &allocation) == VK_SUCCESS) return allocation;
        }
    }
    throw Failure("the device has no memory for an input");
}

void createBuffer(const Gpu& device, const Resource& resource, DeviceResource& made) {
    const size_t size = std::max<size_t>(resource.data.size(), 4);
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                  .size = size,
                                  .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                           VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT |
                                           VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                           VK_BUFFER_USAGE_VERTEX_BUFFER_BIT |
                                           VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
    VkBuffer buffer = nullptr;
    ARGOT_VK_CHECKED(vkCreateBuffer, device.handle, &info, nullptr, &buffer);
    VkMemoryRequirements needs;
    ARGOT_VK(vkGetBufferMemoryRequirements)(device.handle, buffer, &needs);
    VkDeviceMemory memory =
        allocate(device, needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    ARGOT_VK_CHECKED(vkBindBufferMemory, device.handle, buffer, memory, 0);
    ARGOT_VK_CHECKED(vkMapMemory, device.handle, memory, 0, VK_WHOLE_SIZE, 0, reinterpret_cast<void**>(&made.mapped));
    std::fill_n(made.mapped, size, 0);
    std::ranges::copy(resource.data, made.mapped);
    made.buffer = {buffer, 0, VK_WHOLE_SIZE};
    const VkBufferDeviceAddressInfo address{.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO, .buffer = buffer};
    made.address = ARGOT_VK(vkGetBufferDeviceAddress)(device.handle, &address);
    if (resource.format == VK_FORMAT_UNDEFINED) return;
    const VkBufferViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                      .buffer = buffer,
                                      .format = resource.format,
                                      .range = VK_WHOLE_SIZE};
    ARGOT_VK_CHECKED(vkCreateBufferView, device.handle, &view, nullptr, &made.texels);
}

VkImageCreateInfo describeImage(const Resource& resource) {
    const Image& image = *resource.image;
    const bool isLine = image.view == VK_IMAGE_VIEW_TYPE_1D || image.view == VK_IMAGE_VIEW_TYPE_1D_ARRAY;
    const bool isVolume = image.view == VK_IMAGE_VIEW_TYPE_3D;
    const bool isCube = image.view == VK_IMAGE_VIEW_TYPE_CUBE || image.view == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
    // An image that no descriptor names is drawn into.
    const VkImageUsageFlags usage = !resource.descriptor ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                                    : resource.descriptor->type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
                                        ? VK_IMAGE_USAGE_STORAGE_BIT
                                        : VK_IMAGE_USAGE_SAMPLED_BIT;
    return {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
            .flags = isCube ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
            .imageType = isLine     ? VK_IMAGE_TYPE_1D
                         : isVolume ? VK_IMAGE_TYPE_3D
                                    : VK_IMAGE_TYPE_2D,
            .format = resource.format,
            .extent = {image.side, isLine ? 1 : image.side, isVolume ? image.side : 1},
            .mipLevels = image.mipLevels,
            .arrayLayers = image.layers,
            .samples = image.samples,
            .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
}

void fillImage(VkCommandBuffer commands, VkImage image, const VkImageSubresourceRange& all, const VkClearValue& fill) {
    const VkImageMemoryBarrier transition{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                          .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                          .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                          .image = image,
                                          .subresourceRange = all};
    const auto barrier = ARGOT_VK(vkCmdPipelineBarrier);
    barrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0, nullptr, 1,
            &transition);
    if (all.aspectMask == VK_IMAGE_ASPECT_DEPTH_BIT)
        ARGOT_VK(vkCmdClearDepthStencilImage)(commands, image, VK_IMAGE_LAYOUT_GENERAL, &fill.depthStencil, 1, &all);
    else
        ARGOT_VK(vkCmdClearColorImage)(commands, image, VK_IMAGE_LAYOUT_GENERAL, &fill.color, 1, &all);
}

void createImage(const Gpu& device, VkCommandBuffer commands, const Resource& resource, DeviceResource& made) {
    const VkImageCreateInfo info = describeImage(resource);
    VkImageFormatProperties limits;
    const auto query = ARGOT_VK(vkGetPhysicalDeviceImageFormatProperties);
    if (query(device.physical, info.format, info.imageType, info.tiling, info.usage, info.flags, &limits) ||
        !(limits.sampleCounts & info.samples))
        throw Skip("the device lacks the format or sample count of a texture");
    ARGOT_VK_CHECKED(vkCreateImage, device.handle, &info, nullptr, &made.imageHandle);
    VkMemoryRequirements needs;
    ARGOT_VK(vkGetImageMemoryRequirements)(device.handle, made.imageHandle, &needs);
    ARGOT_VK_CHECKED(vkBindImageMemory, device.handle, made.imageHandle, allocate(device, needs, 0), 0);
    const VkImageAspectFlags aspect =
        info.format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = made.imageHandle,
                                     .viewType = resource.image->view,
                                     .format = info.format,
                                     .subresourceRange = {aspect, 0, info.mipLevels, 0, info.arrayLayers}};
    ARGOT_VK_CHECKED(vkCreateImageView, device.handle, &view, nullptr, &made.image.imageView);
    made.image.imageLayout = VK_IMAGE_LAYOUT_GENERAL;
    fillImage(commands, made.imageHandle, view.subresourceRange, resource.image->fill);
}

void createSampler(const Gpu& device, const Sampler& sampler, DeviceResource& made) {
    const VkSamplerCreateInfo info{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                   .magFilter = sampler.filter,
                                   .minFilter = sampler.filter,
                                   .mipmapMode = sampler.filter == VK_FILTER_LINEAR ? VK_SAMPLER_MIPMAP_MODE_LINEAR
                                                                                    : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                   .compareEnable = sampler.comparesDepth,
                                   .compareOp = VK_COMPARE_OP_LESS,
                                   .maxLod = VK_LOD_CLAMP_NONE};
    ARGOT_VK_CHECKED(vkCreateSampler, device.handle, &info, nullptr, &made.image.sampler);
}

} // namespace

void finishWrites(VkCommandBuffer commands) {
    const VkMemoryBarrier2 everything{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                      .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                      .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                      .dstStageMask =
                                          VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_2_HOST_BIT,
                                      .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT};
    const VkDependencyInfo dependency{
        .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &everything};
    ARGOT_VK(vkCmdPipelineBarrier2)(commands, &dependency);
}

DeviceResource createResource(const Gpu& device, VkCommandBuffer commands, const Resource& resource) {
    DeviceResource made;
    if (resource.image) createImage(device, commands, resource, made);
    if (resource.sampler) createSampler(device, *resource.sampler, made);
    if (!resource.image && !resource.sampler) createBuffer(device, resource, made);
    return made;
}

} // namespace argot::test
