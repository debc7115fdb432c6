// Runs the kernels of fit_image.slang, prints the loss before and after training, and writes the picture.
//
//   fit-image fit_image.slang STEPS OUTPUT.ppm
#include "argot/argot.hpp"
#include "common/output_file.h"
#include "slang-test/vulkan_resources.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <stdexcept>

namespace {

using namespace argot::test;

// As in the shader.
constexpr uint32_t side = 64;
constexpr uint32_t batchSize = 256;
constexpr uint32_t parameterCount = 3 * (4096 + 128) / 2;
constexpr uint32_t groupSize = 64;
constexpr uint32_t pixelCount = 2 * side * side;
constexpr size_t bufferSizes[] = {size_t{parameterCount} * 2, size_t{parameterCount} * 2, size_t{parameterCount} * 12,
                                  size_t{pixelCount} * 16};

struct Step {
    uint32_t index = 0;
    uint32_t count = 0;
};

struct Pixel {
    float color[3];
    float loss;
};

class Trainer {
public:
    Trainer(const Gpu& device, std::string shader) : device_(device), shader_(std::move(shader)) {
        const VkCommandPoolCreateInfo poolInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                               .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT,
                                               .queueFamilyIndex = device.queueFamily};
        VkCommandBufferAllocateInfo commandsInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                                 .commandBufferCount = 1};
        ARGOT_VK_CHECKED(vkCreateCommandPool, device.handle, &poolInfo, nullptr, &commandsInfo.commandPool);
        ARGOT_VK_CHECKED(vkAllocateCommandBuffers, device.handle, &commandsInfo, &commands_);
        createLayout();
        createBuffers();
    }

    /// Compiles an entry point, with cooperative vectors emulated if the device has none.
    VkPipeline createKernel(const char* name) {
        argot::Request request{.sources = {{shader_}}, .entryPoints = {{name}}};
        request.emulation.cooperativeVector = !device_.features.contains("cooperative-vector");
        const argot::Result result = session_.compile(request);
        if (!result) throw std::runtime_error(argot::format(result.messages));
        const VkShaderModuleCreateInfo code{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = result.spirv.size() * 4,
                                            .pCode = result.spirv.data()};
        VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                   .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                   .pName = "main"},
                                         .layout = layout_};
        ARGOT_VK_CHECKED(vkCreateShaderModule, device_.handle, &code, nullptr, &info.stage.module);
        VkPipeline kernel = nullptr;
        ARGOT_VK_CHECKED(vkCreateComputePipelines, device_.handle, nullptr, 1, &info, nullptr, &kernel);
        return kernel;
    }

    /// Returns once the kernel has finished.
    void run(VkPipeline kernel, uint32_t threads, Step step = {}) {
        const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        ARGOT_VK_CHECKED(vkBeginCommandBuffer, commands_, &begin);
        ARGOT_VK(vkCmdBindPipeline)(commands_, VK_PIPELINE_BIND_POINT_COMPUTE, kernel);
        ARGOT_VK(vkCmdBindDescriptorSets)(commands_, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set_, 0, nullptr);
        ARGOT_VK(vkCmdPushConstants)(commands_, layout_, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof step, &step);
        ARGOT_VK(vkCmdDispatch)(commands_, threads / groupSize, 1, 1);
        const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT,
                                      VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
        const auto addBarrier = ARGOT_VK(vkCmdPipelineBarrier);
        addBarrier(commands_, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                   VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, nullptr, 0,
                   nullptr);
        ARGOT_VK_CHECKED(vkEndCommandBuffer, commands_);
        VkQueue queue = nullptr;
        ARGOT_VK(vkGetDeviceQueue)(device_.handle, device_.queueFamily, 0, &queue);
        const VkSubmitInfo submit{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands_};
        ARGOT_VK_CHECKED(vkQueueSubmit, queue, 1, &submit, nullptr);
        ARGOT_VK_CHECKED(vkQueueWaitIdle, queue);
    }

    std::vector<Pixel> picture() const {
        std::vector<Pixel> pixels(pixelCount);
        std::memcpy(pixels.data(), buffers_.back().mapped, pixelCount * sizeof(Pixel));
        return pixels;
    }

private:
    static constexpr auto bufferCount = static_cast<uint32_t>(std::size(bufferSizes));
    static constexpr VkDescriptorType bufferType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

    void createLayout() {
        VkDescriptorSetLayoutBinding bindings[bufferCount];
        for (uint32_t i = 0; i < bufferCount; ++i) bindings[i] = {i, bufferType, 1, VK_SHADER_STAGE_COMPUTE_BIT};
        const VkDescriptorSetLayoutCreateInfo setInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                      .bindingCount = bufferCount,
                                                      .pBindings = bindings};
        ARGOT_VK_CHECKED(vkCreateDescriptorSetLayout, device_.handle, &setInfo, nullptr, &setLayout_);
        const VkPushConstantRange range{VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof(Step)};
        const VkPipelineLayoutCreateInfo info{
            VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 1, &setLayout_, 1, &range};
        ARGOT_VK_CHECKED(vkCreatePipelineLayout, device_.handle, &info, nullptr, &layout_);
    }

    void createBuffers() {
        const VkDescriptorPoolSize size{bufferType, bufferCount};
        const VkDescriptorPoolCreateInfo poolInfo{
            VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, 1, &size};
        VkDescriptorSetAllocateInfo setInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                            .descriptorSetCount = 1,
                                            .pSetLayouts = &setLayout_};
        ARGOT_VK_CHECKED(vkCreateDescriptorPool, device_.handle, &poolInfo, nullptr, &setInfo.descriptorPool);
        ARGOT_VK_CHECKED(vkAllocateDescriptorSets, device_.handle, &setInfo, &set_);
        for (uint32_t i = 0; i < bufferCount; ++i) {
            buffers_.push_back(createResource(device_, commands_, {.data = Bytes(bufferSizes[i])}));
            const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                             .dstSet = set_,
                                             .dstBinding = i,
                                             .descriptorCount = 1,
                                             .descriptorType = bufferType,
                                             .pBufferInfo = &buffers_.back().buffer};
            ARGOT_VK(vkUpdateDescriptorSets)(device_.handle, 1, &write, 0, nullptr);
        }
    }

    const Gpu& device_;
    std::string shader_;
    argot::Session session_;
    VkCommandBuffer commands_ = nullptr;
    VkDescriptorSetLayout setLayout_ = nullptr;
    VkPipelineLayout layout_ = nullptr;
    VkDescriptorSet set_ = nullptr;
    std::vector<DeviceResource> buffers_;
};

double meanLoss(const std::vector<Pixel>& pixels) {
    double sum = 0;
    for (const Pixel& pixel : pixels) sum += pixel.loss;
    return sum / (side * side);
}

std::string toPpm(const std::vector<Pixel>& pixels) {
    std::string text = "P6 " + std::to_string(2 * side) + " " + std::to_string(side) + " 255\n";
    for (const Pixel& pixel : pixels)
        for (const float channel : pixel.color)
            text += static_cast<char>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
    return text;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) throw std::runtime_error("usage: fit-image fit_image.slang STEPS OUTPUT.ppm");
    const auto steps = static_cast<uint32_t>(std::stoul(argv[2]));
    const Gpu device = openGpu(false, false);
    std::printf("%s, cooperative vectors %s\n", device.properties.deviceName,
                device.features.contains("cooperative-vector") ? "native" : "emulated");
    Trainer trainer(device, argv[1]);
    VkPipeline accumulate = trainer.createKernel("accumulate");
    VkPipeline update = trainer.createKernel("update");
    VkPipeline draw = trainer.createKernel("draw");

    trainer.run(trainer.createKernel("initialize"), parameterCount);
    trainer.run(draw, side * side);
    std::printf("loss before: %.5f\n", meanLoss(trainer.picture()));
    for (uint32_t step = 0; step < steps; ++step) {
        trainer.run(accumulate, batchSize, {step, steps});
        trainer.run(update, parameterCount, {step, steps});
    }
    trainer.run(draw, side * side);
    std::printf("loss after %u steps: %.5f\n", steps, meanLoss(trainer.picture()));
    if (const std::string problem = argot::tools::writeOutput(argv[3], toPpm(trainer.picture())); !problem.empty())
        throw std::runtime_error(problem);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
}
