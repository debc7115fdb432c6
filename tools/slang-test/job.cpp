#include "job.h"

#include "vulkan_resources.h"

#include <cstring>
#include <map>

namespace argot::test {
namespace {

template <class Items>
uint32_t countOf(const Items& items) {
    return static_cast<uint32_t>(items.size());
}

class Execution {
public:
    Execution(const Device& device, Job& job) : device_(device), handle_(device.handle), job_(job) {}

    void run() {
        beginCommands();
        for (const Resource& resource : job_.resources) made_.push_back(createResource(device_, commands_, resource));
        for (const Pointer& pointer : job_.pointers)
            std::memcpy(made_[pointer.holder].mapped + pointer.offset, &made_[pointer.target].address, 8);
        finishWrites();
        createLayout();
        dispatch();
        finishWrites();
        submit();
        for (const Output& output : job_.outputs) {
            Bytes& data = job_.resources[output.resource].data;
            std::copy_n(made_[output.resource].mapped, data.size(), data.begin());
        }
    }

private:
    void beginCommands() {
        const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                           .queueFamilyIndex = device_.queueFamily};
        VkCommandBufferAllocateInfo buffer{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandBufferCount = 1};
        ARGOT_VK_CHECKED(vkCreateCommandPool, handle_, &pool, nullptr, &buffer.commandPool);
        ARGOT_VK_CHECKED(vkAllocateCommandBuffers, handle_, &buffer, &commands_);
        const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        ARGOT_VK_CHECKED(vkBeginCommandBuffer, commands_, &begin);
    }

    void finishWrites() {
        const VkMemoryBarrier2 everything{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                          .srcStageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT,
                                          .srcAccessMask = VK_ACCESS_2_MEMORY_WRITE_BIT,
                                          .dstStageMask =
                                              VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_2_HOST_BIT,
                                          .dstAccessMask = VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT};
        const VkDependencyInfo dependency{
            .sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &everything};
        ARGOT_VK(vkCmdPipelineBarrier2)(commands_, &dependency);
    }

    void createSet(uint32_t set) {
        std::map<uint32_t, VkDescriptorSetLayoutBinding> byNumber;
        for (const Resource& resource : job_.resources) {
            if (!resource.descriptor || resource.descriptor->set != set) continue;
            const auto [type, ownSet, number, element] = *resource.descriptor;
            byNumber[number] = {number, type, std::max(byNumber[number].descriptorCount, element + 1),
                                VK_SHADER_STAGE_ALL};
        }
        std::vector<VkDescriptorSetLayoutBinding> bindings;
        std::vector<VkDescriptorPoolSize> sizes;
        for (const auto& [number, binding] : byNumber) {
            bindings.push_back(binding);
            sizes.push_back({binding.descriptorType, binding.descriptorCount});
        }
        const VkDescriptorSetLayoutCreateInfo layout{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0,
                                                     countOf(bindings), bindings.data()};
        ARGOT_VK_CHECKED(vkCreateDescriptorSetLayout, handle_, &layout, nullptr, &setLayouts_.emplace_back());
        const VkDescriptorPoolCreateInfo pool{
            VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, countOf(sizes), sizes.data()};
        VkDescriptorSetAllocateInfo allocation{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, nullptr, 1,
                                               &setLayouts_.back()};
        ARGOT_VK_CHECKED(vkCreateDescriptorPool, handle_, &pool, nullptr, &allocation.descriptorPool);
        ARGOT_VK_CHECKED(vkAllocateDescriptorSets, handle_, &allocation, &sets_.emplace_back());
    }

    void createLayout() {
        for (const Resource& resource : job_.resources)
            while (resource.descriptor && sets_.size() <= resource.descriptor->set) createSet(countOf(sets_));
        const VkPushConstantRange range{VK_SHADER_STAGE_ALL, 0, device_.properties.limits.maxPushConstantsSize};
        const VkPipelineLayoutCreateInfo info{
            VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, countOf(sets_), setLayouts_.data(), 1, &range};
        ARGOT_VK_CHECKED(vkCreatePipelineLayout, handle_, &info, nullptr, &layout_);
    }

    void bind(VkPipelineBindPoint point, VkPipeline pipeline) {
        ARGOT_VK(vkCmdBindPipeline)(commands_, point, pipeline);
        for (size_t i = 0; i < made_.size(); ++i) {
            const Resource& resource = job_.resources[i];
            const DeviceResource& made = made_[i];
            const uint32_t size = countOf(resource.data);
            if (resource.isPushConstants && size)
                ARGOT_VK(vkCmdPushConstants)(commands_, layout_, VK_SHADER_STAGE_ALL, 0, size, made.mapped);
            if (!resource.descriptor) continue;
            const auto [type, set, binding, element] = *resource.descriptor;
            const VkWriteDescriptorSet write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                             nullptr,
                                             sets_[set],
                                             binding,
                                             element,
                                             1,
                                             type,
                                             &made.image,
                                             &made.buffer,
                                             &made.texels};
            ARGOT_VK(vkUpdateDescriptorSets)(handle_, 1, &write, 0, nullptr);
        }
        if (sets_.empty()) return;
        ARGOT_VK(vkCmdBindDescriptorSets)(commands_, point, layout_, 0, countOf(sets_), sets_.data(), 0, nullptr);
    }

    VkPipelineShaderStageCreateInfo createStage(VkShaderStageFlagBits stage, const std::string& entryPoint) {
        constantEntries_.clear();
        constants_.clear();
        for (const auto& [id, value] : job_.specializations) {
            constantEntries_.push_back({id, countOf(constants_), value.size()});
            constants_.insert(constants_.end(), value.begin(), value.end());
        }
        specialization_ = {countOf(constantEntries_), constantEntries_.data(), constants_.size(), constants_.data()};
        const VkShaderModuleCreateInfo module{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                              .codeSize = job_.spirv.size() * sizeof(uint32_t),
                                              .pCode = job_.spirv.data()};
        VkPipelineShaderStageCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                             .stage = stage,
                                             .pName = entryPoint.c_str(),
                                             .pSpecializationInfo = &specialization_};
        ARGOT_VK_CHECKED(vkCreateShaderModule, handle_, &module, nullptr, &info.module);
        return info;
    }

    void dispatch() {
        const VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                               .stage = createStage(VK_SHADER_STAGE_COMPUTE_BIT, job_.entryPoint),
                                               .layout = layout_};
        VkPipeline pipeline = nullptr;
        ARGOT_VK_CHECKED(vkCreateComputePipelines, handle_, nullptr, 1, &info, nullptr, &pipeline);
        bind(VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
        ARGOT_VK(vkCmdDispatch)(commands_, job_.groups[0], job_.groups[1], job_.groups[2]);
    }

    void submit() {
        ARGOT_VK_CHECKED(vkEndCommandBuffer, commands_);
        VkQueue queue = nullptr;
        ARGOT_VK(vkGetDeviceQueue)(handle_, device_.queueFamily, 0, &queue);
        const VkSubmitInfo info{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
        ARGOT_VK_CHECKED(vkQueueSubmit, queue, 1, &info, nullptr);
        ARGOT_VK_CHECKED(vkQueueWaitIdle, queue);
    }

    const Device& device_;
    VkDevice handle_;
    Job& job_;
    VkCommandBuffer commands_ = nullptr;
    std::vector<DeviceResource> made_;
    std::vector<VkDescriptorSetLayout> setLayouts_;
    std::vector<VkDescriptorSet> sets_;
    VkPipelineLayout layout_ = nullptr;
    std::vector<VkSpecializationMapEntry> constantEntries_;
    Bytes constants_;
    VkSpecializationInfo specialization_{};
};

} // namespace

void execute(const Device& device, Job& job) {
    Execution(device, job).run();
}

} // namespace argot::test
