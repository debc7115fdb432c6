#include "parameters.h"

#include "test_file.h"

#include <spirv/unified1/spirv.hpp>

#include <algorithm>
#include <span>

namespace argot::test {
namespace {

using Words = std::span<const uint32_t>;
constexpr uint32_t whole = ~0u;

class Reader {
public:
    explicit Reader(Words module) {
        for (Words rest = module.subspan(5); !rest.empty(); rest = rest.subspan(rest[0] >> 16))
            record(rest.first(rest[0] >> 16));
    }

    Interface read() {
        // A block comes before the resources inside it.
        std::ranges::stable_sort(variables_, {}, [&](uint32_t id) {
            return std::ranges::count(names_[{id, whole}], '.');
        });
        for (const uint32_t id : variables_) addVariable(id);
        return interface_;
    }

private:
    static uint32_t opcode(Words words) { return words[0] & 0xFFFF; }
    static std::string text(Words words) { return reinterpret_cast<const char*>(words.data()); }

    void record(Words words) {
        switch (opcode(words)) {
        case spv::OpEntryPoint: interface_.entryPoint = text(words.subspan(3)); break;
        case spv::OpName: names_[{words[1], whole}] = text(words.subspan(2)); break;
        case spv::OpMemberName: names_[{words[1], words[2]}] = text(words.subspan(3)); break;
        case spv::OpDecorate: decorations_[{words[1], whole, words[2]}] = words.back(); break;
        case spv::OpMemberDecorate: decorations_[{words[1], words[2], words[3]}] = words.back(); break;
        case spv::OpSpecConstant:
        case spv::OpSpecConstantTrue:
        case spv::OpSpecConstantFalse:
        case spv::OpVariable: variables_.push_back(words[2]); [[fallthrough]];
        case spv::OpConstant: definitions_[words[2]] = words; break;
        default:
            if (opcode(words) >= spv::OpTypeVoid && opcode(words) <= spv::OpTypePointer) definitions_[words[1]] = words;
        }
    }

    bool has(uint32_t id, spv::Decoration decoration) const { return decorations_.contains({id, whole, decoration}); }
    uint32_t get(uint32_t id, spv::Decoration decoration, uint32_t member = whole) {
        return decorations_[{id, member, decoration}];
    }
    uint32_t length(Words array) {
        return opcode(array) == spv::OpTypeArray && definitions_.contains(array[3]) ? definitions_[array[3]].back() : 0;
    }

    Parameter data(uint32_t id, uint32_t matrixStride = 0) {
        const Words type = definitions_[id];
        Parameter result{Parameter::Scalar};
        switch (type.empty() ? 0 : opcode(type)) {
        case spv::OpTypeInt:
            return {.kind = Parameter::Scalar,
                    .size = type[2] / 8,
                    .scalar = (type[3] ? "int" : "uint") + std::to_string(type[2]) + "_t"};
        case spv::OpTypeFloat:
            return {.kind = Parameter::Scalar,
                    .size = type[2] / 8,
                    .scalar = type.size() > 3 ? (type[3] == 0      ? "bfloat16"
                                                 : type[3] == 4214 ? "float_e4m3"
                                                                   : "float_e5m2")
                              : type[2] == 16 ? "half"
                              : type[2] == 32 ? "float"
                                              : "double"};
        case spv::OpTypePointer: return {.kind = Parameter::Pointer, .size = 8};
        case spv::OpTypeVector:
        case spv::OpTypeMatrix:
        case spv::OpTypeArray:
        case spv::OpTypeRuntimeArray:
            result = {.kind = Parameter::Array, .children = {data(type[2], matrixStride)}};
            result.count = opcode(type) <= spv::OpTypeMatrix ? type[3] : length(type);
            result.stride = opcode(type) == spv::OpTypeVector   ? result.children[0].size
                            : opcode(type) == spv::OpTypeMatrix ? matrixStride
                                                                : get(id, spv::DecorationArrayStride);
            result.size = result.count * result.stride;
            result.scalar = result.children[0].scalar;
            return result;
        case spv::OpTypeStruct:
            result.kind = Parameter::Struct;
            for (uint32_t i = 0; i + 2 < type.size(); ++i) {
                Parameter& field =
                    result.children.emplace_back(data(type[i + 2], get(id, spv::DecorationMatrixStride, i)));
                field.name = names_[{id, i}];
                field.offset = get(id, spv::DecorationOffset, i);
                result.size = std::max(result.size, field.offset + field.size);
            }
            return result;
        default: return {.kind = Parameter::Scalar, .size = 4};
        }
    }

    static VkDescriptorType descriptorType(Words type, uint32_t storage) {
        if (opcode(type) == spv::OpTypeSampler) return VK_DESCRIPTOR_TYPE_SAMPLER;
        if (opcode(type) == spv::OpTypeSampledImage) return VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        if (opcode(type) == spv::OpTypeStruct)
            return storage == spv::StorageClassUniform ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                                                       : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        if (type[3] == spv::DimBuffer)
            return type[7] == 2 ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
        return type[7] == 2 ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
    }

    Parameter resource(uint32_t variable, uint32_t id, uint32_t storage) {
        const Words type = definitions_[id];
        if (type.empty()) throw Skip("the shader has a kind of resource that is not supported yet");
        if (opcode(type) == spv::OpTypeArray || opcode(type) == spv::OpTypeRuntimeArray)
            return {
                .kind = Parameter::Array, .count = length(type), .children = {resource(variable, type[2], storage)}};
        Parameter result{Parameter::Resource};
        if (storage != spv::StorageClassPushConstant)
            result.descriptor = {descriptorType(type, storage), get(variable, spv::DecorationDescriptorSet),
                                 get(variable, spv::DecorationBinding)};
        if (opcode(type) != spv::OpTypeStruct) return result;
        Parameter contents = data(id);
        if (storage == spv::StorageClassStorageBuffer) {
            if (contents.children.size() == 1) result.scalar = contents.children[0].scalar;
            return result;
        }
        result.kind = Parameter::Block;
        result.size = (contents.size + 15) & ~15u;
        const bool isWrapper = contents.children.size() == 1 && contents.children[0].name.empty();
        result.children = {isWrapper ? contents.children[0] : contents};
        return result;
    }

    /// The name `a.b` is that of a resource inside the parameter `a`.
    static void insert(Parameter& parent, std::span<const std::string> path, Parameter parameter) {
        if (parent.kind == Parameter::Block) return insert(parent.children[0], path, std::move(parameter));
        if (path.size() <= 1) {
            parameter.name = path.empty() ? "" : path[0];
            return parent.children.push_back(std::move(parameter));
        }
        for (Parameter& child : parent.children) {
            if (child.name == path[0]) return insert(child, path.subspan(1), std::move(parameter));
            if (child.name.empty() && child.kind == Parameter::Block &&
                std::ranges::count(child.children[0].children, path[0], &Parameter::name))
                return insert(child, path, std::move(parameter));
        }
        insert(parent.children.emplace_back(Parameter{Parameter::Struct, path[0]}), path.subspan(1),
               std::move(parameter));
    }

    void addVariable(uint32_t id) {
        const Words variable = definitions_[id];
        std::string name = names_[{id, whole}];
        if (has(id, spv::DecorationSpecId))
            interface_.parameters.children.push_back(
                {Parameter::Constant, name, get(id, spv::DecorationSpecId), data(variable[1]).size});
        if (opcode(variable) != spv::OpVariable) return;
        if (!has(id, spv::DecorationBinding) && variable[3] != spv::StorageClassPushConstant) return;
        const uint32_t type = definitions_[variable[1]][3];
        const Parameter parameter = resource(id, type, variable[3]);
        if (name == "GlobalParams" || name == "EntryPointParams") name = "";
        // A GLSL block without an instance name goes by its own, or by that of its first member.
        if (name.empty() && parameter.kind == Parameter::Resource)
            name = names_[{type, 0}] + "|" + names_[{type, whole}];
        else if (name.empty())
            name = "|" + names_[{type, whole}];
        else if (opcode(definitions_[type]) == spv::OpTypeStruct && name.find('.') == std::string::npos &&
                 parameter.kind == Parameter::Resource)
            name += "|" + names_[{type, whole}];
        if (name.ends_with("|GlobalParams") || name.ends_with("|EntryPointParams")) name = "";
        insert(interface_.parameters, split(name, '.'), parameter);
    }

    Interface interface_;
    std::vector<uint32_t> variables_;
    std::map<uint32_t, Words> definitions_;
    std::map<std::pair<uint32_t, uint32_t>, std::string> names_;
    std::map<std::tuple<uint32_t, uint32_t, uint32_t>, uint32_t> decorations_;
};

} // namespace

Interface readInterface(const std::vector<uint32_t>& spirv) {
    return Reader(spirv).read();
}

} // namespace argot::test
