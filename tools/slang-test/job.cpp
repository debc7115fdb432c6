#include "job.h"

#include "drawing.h"
#include "test_file.h"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <map>

namespace argot::test {
namespace {

template <class Items>
uint32_t countOf(const Items& items) {
    return static_cast<uint32_t>(items.size());
}

constexpr uint32_t timedBatches = 8;

template <class Work>
double secondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

class Execution {
public:
    Execution(const Gpu& device, const Job& job) : device_(device), handle_(device.handle), job_(job) {}

    Outcome run() {
        beginCommands();
        for (const Resource& resource : job_.resources) made_.push_back(createResource(device_, commands_, resource));
        for (const Pointer& pointer : job_.pointers)
            std::memcpy(made_[pointer.holder].mapped + pointer.offset, &made_[pointer.target].address, 8);
        finishWrites(commands_);
        createLayout();
        packConstants();
        job_.drawing ? render() : dispatch();
        finishWrites(commands_);
        ARGOT_VK_CHECKED(vkEndCommandBuffer, commands_);
        double seconds = secondsOf([&] { submit(); });
        for (uint32_t batch = 0; job_.timedDispatches && batch < timedBatches; ++batch)
            seconds = std::min(seconds, secondsOf([&] { submit(); }));
        outcome_.dispatchSeconds = seconds / std::max(job_.timedDispatches, 1U);
        for (size_t i = 0; i < made_.size(); ++i)
            outcome_.buffers.emplace_back(made_[i].mapped, job_.resources[i].data.size());
        return outcome_;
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

    void packConstants() {
        for (const auto& [id, value] : job_.specializations) {
            constantEntries_.push_back({id, countOf(constants_), value.size()});
            constants_.insert(constants_.end(), value.begin(), value.end());
        }
        specialization_ = {countOf(constantEntries_), constantEntries_.data(), constants_.size(), constants_.data()};
    }

    VkPipelineShaderStageCreateInfo createStage(VkShaderStageFlagBits stage, const char* entryPoint) {
        const VkShaderModuleCreateInfo module{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                              .codeSize = job_.spirv.size() * sizeof(uint32_t),
                                              .pCode = job_.spirv.data()};
        VkPipelineShaderStageCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                             .stage = stage,
                                             .pName = entryPoint,
                                             .pSpecializationInfo = &specialization_};
        ARGOT_VK_CHECKED(vkCreateShaderModule, handle_, &module, nullptr, &info.module);
        return info;
    }

    void render() {
        const VkPipelineShaderStageCreateInfo stages[] = {createStage(VK_SHADER_STAGE_VERTEX_BIT, "vertexMain"),
                                                          createStage(VK_SHADER_STAGE_FRAGMENT_BIT, "fragmentMain")};
        bind(VK_PIPELINE_BIND_POINT_GRAPHICS, createGraphicsPipeline(device_, job_, layout_, stages));
        draw(commands_, job_, made_);
    }

    void dispatch() {
        const uint32_t size = job_.subgroupSize;
        if (size && (size < device_.smallestSubgroup || size > device_.largestSubgroup))
            throw Skip("the device has no subgroups of " + std::to_string(size));
        const VkPipelineShaderStageRequiredSubgroupSizeCreateInfo required{
            VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO, nullptr, size};
        VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = createStage(VK_SHADER_STAGE_COMPUTE_BIT, job_.entryPoint.c_str()),
                                         .layout = layout_};
        if (size && device_.smallestSubgroup != device_.largestSubgroup) info.stage.pNext = &required;
        VkPipeline pipeline = nullptr;
        outcome_.pipelineSeconds = secondsOf(
            [&] { ARGOT_VK_CHECKED(vkCreateComputePipelines, handle_, nullptr, 1, &info, nullptr, &pipeline); });
        bind(VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
        for (uint32_t i = 0; i < std::max(job_.timedDispatches, 1U); ++i) {
            ARGOT_VK(vkCmdDispatch)(commands_, job_.groups[0], job_.groups[1], job_.groups[2]);
            finishWrites(commands_);
        }
    }

    void submit() {
        VkQueue queue = nullptr;
        ARGOT_VK(vkGetDeviceQueue)(handle_, device_.queueFamily, 0, &queue);
        const VkSubmitInfo info{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
        ARGOT_VK_CHECKED(vkQueueSubmit, queue, 1, &info, nullptr);
        ARGOT_VK_CHECKED(vkQueueWaitIdle, queue);
    }

    const Gpu& device_;
    VkDevice handle_;
    const Job& job_;
    Outcome outcome_;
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

std::vector<uint32_t> wordsOf(std::string_view bytes) {
    std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
    std::memcpy(words.data(), bytes.data(), words.size() * sizeof(uint32_t));
    return words;
}

Outcome execute(const Gpu& device, const Job& job) {
    return Execution(device, job).run();
}

} // namespace argot::test
