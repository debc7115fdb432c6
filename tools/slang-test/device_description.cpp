#include "device_description.h"

#include <map>

namespace argot::test {
namespace {

std::string componentName(VkComponentTypeKHR type) {
    const std::map<VkComponentTypeKHR, const char*> names = {
        {VK_COMPONENT_TYPE_FLOAT16_KHR, "float16"},  {VK_COMPONENT_TYPE_FLOAT32_KHR, "float32"},
        {VK_COMPONENT_TYPE_FLOAT64_KHR, "float64"},  {VK_COMPONENT_TYPE_BFLOAT16_KHR, "bfloat16"},
        {VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT, "e4m3"}, {VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT, "e5m2"},
        {VK_COMPONENT_TYPE_SINT8_KHR, "int8"},       {VK_COMPONENT_TYPE_UINT8_KHR, "uint8"},
        {VK_COMPONENT_TYPE_SINT8_PACKED_NV, "int8"}, {VK_COMPONENT_TYPE_UINT8_PACKED_NV, "uint8"},
        {VK_COMPONENT_TYPE_SINT16_KHR, "int16"},     {VK_COMPONENT_TYPE_UINT16_KHR, "uint16"},
        {VK_COMPONENT_TYPE_SINT32_KHR, "int32"},     {VK_COMPONENT_TYPE_UINT32_KHR, "uint32"},
        {VK_COMPONENT_TYPE_SINT64_KHR, "int64"},     {VK_COMPONENT_TYPE_UINT64_KHR, "uint64"}};
    return names.contains(type) ? names.at(type) : std::to_string(type);
}

template <class Properties>
Device::MatrixShape shapeOf(const Properties& product, uint32_t m, uint32_t n, uint32_t k) {
    return {m,
            n,
            k,
            componentName(product.AType),
            componentName(product.BType),
            componentName(product.CType),
            componentName(product.ResultType),
            product.saturatingAccumulation != 0};
}

std::vector<Device::VectorProduct> vectorProductsOf(const Gpu& gpu) {
    std::vector<Device::VectorProduct> products;
    for (const auto& each :
         enumerate(VkCooperativeVectorPropertiesNV{VK_STRUCTURE_TYPE_COOPERATIVE_VECTOR_PROPERTIES_NV},
                   ARGOT_VK(vkGetPhysicalDeviceCooperativeVectorPropertiesNV), gpu.physical))
        products.push_back({componentName(each.inputType), componentName(each.inputInterpretation),
                            componentName(each.matrixInterpretation), componentName(each.biasInterpretation),
                            componentName(each.resultType), each.transpose != 0});
    return products;
}

} // namespace

Device describe(const Gpu& gpu) {
    Device device{gpu.properties.deviceName,
                  gpu.subgroupSize,
                  gpu.properties.limits.maxComputeSharedMemorySize,
                  {gpu.features.begin(), gpu.features.end()}};
    if (gpu.features.contains("cooperative-vector")) device.vectorProducts = vectorProductsOf(gpu);
    if (!gpu.features.contains("cooperative-matrix")) return device;
    for (const auto& product :
         enumerate(VkCooperativeMatrixPropertiesKHR{VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR},
                   ARGOT_VK(vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR), gpu.physical))
        if (product.scope == VK_SCOPE_SUBGROUP_KHR)
            device.matrixShapes.push_back(shapeOf(product, product.MSize, product.NSize, product.KSize));
    if (!gpu.features.contains("cooperative-matrix-flexible-dimensions")) return device;
    const VkCooperativeMatrixFlexibleDimensionsPropertiesNV blank{
        VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_PROPERTIES_NV};
    for (const auto& product :
         enumerate(blank, ARGOT_VK(vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV), gpu.physical)) {
        Device::MatrixShape shape = shapeOf(product, product.MGranularity, product.NGranularity, product.KGranularity);
        shape.flexible = true;
        shape.workgroupSize = product.scope == VK_SCOPE_WORKGROUP_KHR ? product.workgroupInvocations : 0;
        device.matrixShapes.push_back(shape);
    }
    return device;
}

} // namespace argot::test
