// Creates a job's resources on a device.
#pragma once

#include "job.h"

namespace argot::test {

struct DeviceResource {
    VkDescriptorBufferInfo buffer{};
    /// The buffer's memory, which the host and the device both see.
    uint8_t* mapped = nullptr;
    VkDeviceAddress address = 0;
    VkBufferView texels = nullptr;
    VkImage imageHandle = nullptr;
    VkDescriptorImageInfo image{};
};

/// Makes later commands, and the host, see what earlier ones wrote.
void finishWrites(VkCommandBuffer commands);

/// An image is filled by commands, which leave it in the general layout.
DeviceResource createResource(const Gpu& device, VkCommandBuffer commands, const Resource& resource);

} // namespace argot::test
