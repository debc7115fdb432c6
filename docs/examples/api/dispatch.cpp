// Compiles saxpy.slang, finds its parameters by reflection, binds them and runs it on the first Vulkan device.
// To stay short, it leaves all destruction to the end of the process.
#include <argot/argot.hpp>
#include <vulkan/vulkan.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace {

void check(VkResult result) {
    if (result == VK_SUCCESS) return;
    std::fprintf(stderr, "Vulkan returned %d\n", result);
    std::exit(1);
}

struct Gpu {
    VkPhysicalDevice physical = nullptr;
    VkDevice device = nullptr;
};

/// The first queue family computes on all common devices.
Gpu openGpu() {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_2};
    const VkInstanceCreateInfo instanceInfo{VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, nullptr, 0, &application};
    VkInstance instance = nullptr;
    check(vkCreateInstance(&instanceInfo, nullptr, &instance));
    Gpu gpu;
    uint32_t count = 1;
    vkEnumeratePhysicalDevices(instance, &count, &gpu.physical);
    check(gpu.physical ? VK_SUCCESS : VK_ERROR_INCOMPATIBLE_DRIVER);
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, 0, 1, &priority};
    const VkDeviceCreateInfo deviceInfo{VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, nullptr, 0, 1, &queue};
    check(vkCreateDevice(gpu.physical, &deviceInfo, nullptr, &gpu.device));
    return gpu;
}

struct Buffer {
    VkDescriptorSetLayoutBinding binding;
    VkDescriptorBufferInfo whole{.range = VK_WHOLE_SIZE};
    float* values = nullptr;
};

Buffer createBuffer(const Gpu& gpu, VkDescriptorType type, uint64_t binding, VkDeviceSize size) {
    Buffer buffer{{static_cast<uint32_t>(binding), type, 1, VK_SHADER_STAGE_COMPUTE_BIT}};
    const VkBufferCreateInfo info{VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, nullptr, 0, size,
                                  VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    check(vkCreateBuffer(gpu.device, &info, nullptr, &buffer.whole.buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(gpu.device, buffer.whole.buffer, &needs);
    VkPhysicalDeviceMemoryProperties heaps;
    vkGetPhysicalDeviceMemoryProperties(gpu.physical, &heaps);
    uint32_t kind = 0;
    while (!(needs.memoryTypeBits >> kind & 1) ||
           !(heaps.memoryTypes[kind].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT))
        ++kind;
    const VkMemoryAllocateInfo allocation{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, kind};
    VkDeviceMemory memory = nullptr;
    check(vkAllocateMemory(gpu.device, &allocation, nullptr, &memory));
    check(vkBindBufferMemory(gpu.device, buffer.whole.buffer, memory, 0));
    check(vkMapMemory(gpu.device, memory, 0, size, 0, reinterpret_cast<void**>(&buffer.values)));
    return buffer;
}

struct Bindings {
    VkPipelineLayout layout = nullptr;
    VkDescriptorSet set = nullptr;
};

Bindings bindBuffers(VkDevice device, const std::vector<Buffer>& buffers) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    std::vector<VkDescriptorPoolSize> sizes;
    for (const Buffer& buffer : buffers) {
        slots.push_back(buffer.binding);
        sizes.push_back({buffer.binding.descriptorType, 1});
    }
    const auto count = static_cast<uint32_t>(buffers.size());
    const VkDescriptorSetLayoutCreateInfo setInfo{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0,
                                                  count, slots.data()};
    VkDescriptorSetLayout setLayout = nullptr;
    check(vkCreateDescriptorSetLayout(device, &setInfo, nullptr, &setLayout));
    const VkDescriptorPoolCreateInfo pool{
        VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, count, sizes.data()};
    VkDescriptorSetAllocateInfo allocation{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, nullptr, 1,
                                           &setLayout};
    check(vkCreateDescriptorPool(device, &pool, nullptr, &allocation.descriptorPool));
    Bindings bindings;
    check(vkAllocateDescriptorSets(device, &allocation, &bindings.set));
    for (const Buffer& buffer : buffers) {
        const VkWriteDescriptorSet write{
            VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, nullptr, bindings.set, buffer.binding.binding, 0, 1,
            buffer.binding.descriptorType,          nullptr, &buffer.whole};
        vkUpdateDescriptorSets(device, 1, &write, 0, nullptr);
    }
    const VkPipelineLayoutCreateInfo layout{VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 1, &setLayout};
    check(vkCreatePipelineLayout(device, &layout, nullptr, &bindings.layout));
    return bindings;
}

VkPipeline createPipeline(VkDevice device, const argot::Result& shader, VkPipelineLayout layout) {
    VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .layout = layout};
    info.stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .pName = shader.reflection.entryPoints[0].nameInModule.c_str()};
    const VkShaderModuleCreateInfo module{VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0,
                                          shader.spirv.size() * sizeof(uint32_t), shader.spirv.data()};
    check(vkCreateShaderModule(device, &module, nullptr, &info.stage.module));
    VkPipeline pipeline = nullptr;
    check(vkCreateComputePipelines(device, nullptr, 1, &info, nullptr, &pipeline));
    return pipeline;
}

void dispatch(VkDevice device, VkPipeline pipeline, const Bindings& bindings, uint32_t groups) {
    const VkCommandPoolCreateInfo pool{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO};
    VkCommandBufferAllocateInfo allocation{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandBufferCount = 1};
    check(vkCreateCommandPool(device, &pool, nullptr, &allocation.commandPool));
    VkCommandBuffer commands = nullptr;
    check(vkAllocateCommandBuffers(device, &allocation, &commands));
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    check(vkBeginCommandBuffer(commands, &begin));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, bindings.layout, 0, 1, &bindings.set, 0, nullptr);
    vkCmdDispatch(commands, groups, 1, 1);
    const VkMemoryBarrier toHost{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT,
                                 VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &toHost, 0,
                         nullptr, 0, nullptr);
    check(vkEndCommandBuffer(commands));
    VkQueue queue = nullptr;
    vkGetDeviceQueue(device, 0, 0, &queue);
    const VkSubmitInfo submission{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
    check(vkQueueSubmit(queue, 1, &submission, nullptr));
    check(vkQueueWaitIdle(queue));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const argot::Result shader = argot::Session().compile({.sources = {{argv[1]}}, .reflect = true});
    std::fputs(argot::format(shader.messages).c_str(), stderr);
    if (!shader) return 1;
    const argot::reflection::Program& program = shader.reflection;
    // A binding for a buffer, and a byte offset for plain data.
    const auto placeOf = [&](const char* name) {
        return std::ranges::find(program.parameters, name, &argot::reflection::Variable::name)->bindings[0].index;
    };

    constexpr uint32_t count = 8;
    const Gpu gpu = openGpu();
    const Buffer uniforms =
        createBuffer(gpu, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, program.uniformBuffer->index, program.uniformSize);
    const Buffer x = createBuffer(gpu, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, placeOf("x"), count * sizeof(float));
    const Buffer y = createBuffer(gpu, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, placeOf("y"), count * sizeof(float));
    uniforms.values[placeOf("a") / sizeof(float)] = 2.5F;
    for (uint32_t i = 0; i < count; ++i) {
        x.values[i] = static_cast<float>(i);
        y.values[i] = 100;
    }
    const Bindings bindings = bindBuffers(gpu.device, {uniforms, x, y});
    dispatch(gpu.device, createPipeline(gpu.device, shader, bindings.layout), bindings,
             count / program.entryPoints[0].threadGroupSize[0]);
    for (uint32_t i = 0; i < count; ++i) std::printf("%g\n", y.values[i]);
}
