#include "textures.h"

#include "test_file.h"

#include <bit>

namespace argot::test {
namespace {

struct Format {
    std::string_view components;
    VkFormat r, rg, rgba;
};

#define ARGOT_FORMAT(name, bits, kind)                                                                                 \
    {                                                                                                                  \
        name, VK_FORMAT_R##bits##_##kind, VK_FORMAT_R##bits##G##bits##_##kind,                                         \
            VK_FORMAT_R##bits##G##bits##B##bits##A##bits##_##kind                                                      \
    }

constexpr Format formats[] = {
    ARGOT_FORMAT("8unorm", 8, UNORM), ARGOT_FORMAT("8snorm", 8, SNORM),   ARGOT_FORMAT("8uint", 8, UINT),
    ARGOT_FORMAT("8sint", 8, SINT),   ARGOT_FORMAT("16unorm", 16, UNORM), ARGOT_FORMAT("16snorm", 16, SNORM),
    ARGOT_FORMAT("16uint", 16, UINT), ARGOT_FORMAT("16sint", 16, SINT),   ARGOT_FORMAT("16float", 16, SFLOAT),
    ARGOT_FORMAT("32uint", 32, UINT), ARGOT_FORMAT("32sint", 32, SINT),   ARGOT_FORMAT("32float", 32, SFLOAT),
    ARGOT_FORMAT("64uint", 64, UINT), ARGOT_FORMAT("64sint", 64, SINT)};

VkClearValue describeContent(const Value& value) {
    const std::string content = value.option("content", "zero");
    if (content == "zero") return {};
    if (content != "one") throw Skip("the texture content '" + content + "' is not supported yet");
    if (value.option("format").ends_with("int")) return {.color = {.uint32 = {1, 1, 1, 1}}};
    return {.color = {.float32 = {1, 1, 1, 1}}};
}

VkSampleCountFlagBits describeSamples(const Value& value) {
    const std::map<std::string, VkSampleCountFlagBits> counts = {{"one", VK_SAMPLE_COUNT_1_BIT},
                                                                 {"two", VK_SAMPLE_COUNT_2_BIT},
                                                                 {"four", VK_SAMPLE_COUNT_4_BIT},
                                                                 {"eight", VK_SAMPLE_COUNT_8_BIT}};
    const std::string count = value.option("sampleCount", "one");
    if (!counts.contains(count)) throw Failure("unknown sample count '" + count + "'");
    return counts.at(count);
}

Image describeImage(const Value& value) {
    const std::string& name = value.text;
    const bool isArray = value.count("arrayLength", 0) != 0;
    Image image{.side = value.count("size", 4),
                .layers = std::max(value.count("arrayLength", 1), 1u),
                .samples = describeSamples(value),
                .fill = describeContent(value)};
    image.mipLevels = value.count("mipMaps", 0);
    if (!image.mipLevels) image.mipLevels = static_cast<uint32_t>(std::bit_width(image.side));
    if (name.ends_with("1D"))
        image.view = isArray ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
    else if (name.ends_with("2D"))
        image.view = isArray ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
    else if (name.ends_with("3D"))
        image.view = VK_IMAGE_VIEW_TYPE_3D;
    else if (name.ends_with("Cube"))
        image.view = isArray ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
    else
        throw Failure("unknown kind of input '" + name + "'");
    if (name.ends_with("Cube")) image.layers *= 6;
    return image;
}

} // namespace

VkFormat findFormat(std::string name) {
    for (char& c : name) c = static_cast<char>(tolower(c));
    // R_UInt32 is R32Uint.
    if (const size_t bar = name.find('_'), digits = name.find_first_of("123468", bar); digits != std::string::npos)
        name = name.substr(0, bar) + name.substr(digits) + name.substr(bar + 1, digits - bar - 1);
    if (name == "d32float") return VK_FORMAT_D32_SFLOAT;
    for (const Format& format : formats) {
        if (!name.ends_with(format.components)) continue;
        const std::string channels = name.substr(0, name.size() - format.components.size());
        if (channels == "r") return format.r;
        if (channels == "rg") return format.rg;
        if (channels == "rgba") return format.rgba;
    }
    throw Skip("the format '" + name + "' is not supported yet");
}

void describeTexture(const Value& value, Resource& resource) {
    if (value.text.find("Sampler") != std::string::npos)
        resource.sampler = {value.option("filteringMode") == "point" ? VK_FILTER_NEAREST : VK_FILTER_LINEAR,
                            value.options.contains("depthCompare")};
    if (value.text == "Sampler") return;
    resource.image = describeImage(value);
    resource.format = findFormat(value.option("format", "RGBA8Unorm"));
}

} // namespace argot::test
