#include "device_arguments.h"

#include "test_file.h"

#include <algorithm>
#include <charconv>

namespace argot::test {
namespace {

bool isOneOf(const std::string& word, std::string_view list) {
    return std::ranges::count(split(list, ' '), word) != 0;
}

uint32_t readCount(const std::string& text) {
    uint32_t count = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), count).ptr != text.data() + text.size() || !count)
        throw Failure("'" + text + "' is not a positive number");
    return count;
}

std::array<uint32_t, 3> readGroups(const std::string& text) {
    std::vector<std::string> counts = split(text, ',');
    counts.resize(3, "1");
    return {readCount(counts[0]), readCount(counts[1]), readCount(counts[2])};
}

} // namespace

DeviceArguments readDeviceArguments(const std::vector<std::string>& words, bool takesAnyApi) {
    DeviceArguments result;
    for (size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        const auto next = [&] {
            if (++i == words.size()) throw Failure("'" + word + "' needs a value");
            return words[i];
        };
        if (isOneOf(
                word,
                "-dx11 -d3d11 -dx12 -d3d12 -cuda -mtl -metal -wgpu -wgsl -llvm -gl -use-dxil -emit-spirv-via-glsl")) {
            if (takesAnyApi) continue;
            throw Skip("it is for " + word + "; --any-api runs it on Vulkan");
        }
        if (isOneOf(word, "-mesh -task -rt")) throw Skip("the pipeline " + word + " is not supported yet");
        if (isOneOf(word, "-vk -vulkan -slang -hlsl -compute -shaderobj -Xslang... -X.")) continue;
        if (word == "-cpu")
            result.wantsCpu = true;
        else if (word == "-output-using-type")
            result.printsTypes = true;
        else if (word == "-entry")
            result.entryPoint = next();
        else if (word == "-compute-dispatch")
            result.groups = readGroups(next());
        else if (word == "-vertex-count")
            result.vertexCount = readCount(next());
        else if (word == "-picture-size")
            result.pictureSide = readCount(next());
        else if (isOneOf(word, "-render-feature -render-features"))
            std::ranges::copy(split(next(), ','), std::back_inserter(result.features));
        else
            result.compiler.push_back(isOneOf(word, "-Xslang -xslang -compile-arg") ? next() : word);
    }
    if (takesAnyApi) std::erase(result.features, "hardware-device");
    return result;
}

} // namespace argot::test
