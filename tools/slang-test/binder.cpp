#include "binder.h"

#include "input_paths.h"
#include "test_file.h"
#include "textures.h"

#include <algorithm>
#include <functional>

namespace argot::test {
namespace {

/// One instance of a parameter.
struct Place {
    const Parameter* parameter = nullptr;
    /// The resource that holds its bytes, and where.
    size_t memory = 0;
    size_t offset = 0;
    /// Its index in the arrays around it, which is that of its descriptor.
    uint32_t element = 0;
};

/// Numbers are words, unless the stride says that they are smaller. A name stands for the address of another input.
Bytes bufferContents(const Value& value,
                     const std::function<void(size_t offset, const std::string& name)>& addAddress) {
    const uint32_t stride = value.count("stride", 4);
    Bytes bytes;
    for (const Value& item : value.items) {
        if (item.kind == Value::Call) addAddress(bytes.size(), item.text);
        if (item.kind == Value::Call)
            appendNumber(bytes, "0", sizeof(VkDeviceAddress));
        else
            appendNumber(bytes, item.text, stride == 1 || stride == 2 ? stride : 4);
    }
    const size_t size = std::max<size_t>(bytes.size(), size_t{value.count("count", 0)} * stride);
    bytes.resize((size + 3) / 4 * 4);
    return bytes;
}

class Binder {
public:
    Binder(const Parameter& root, Job& job) : root_{&root}, job_(job) { createBlocks(root_); }

    void bind(const Input& input, size_t position) {
        if (input.value.text == "attribute") return addAttribute(input.value);
        std::optional<Place> place = root_;
        if (input.path.empty()) place = child(root_, position);
        for (const std::string& step : stepsOf(input.path))
            if (place) place = step.ends_with(']') ? child(*place, std::stoul(step)) : member(*place, step);
        // The compiler drops the parameters that the shader does not use.
        if (place)
            assign(*place, input.value);
        else if (input.value.text == "ubuffer")
            spares_.push_back(addBuffer(input.value, std::nullopt, ""));
        if (input.value.text == "ubuffer") named_[input.path] = lastBuffer_;
        if (!place) unmatched_ += " '" + input.path + "'";
    }

    /// A driver would crash on an empty descriptor. Buffers that no input names take, in order, those that name
    /// nothing.
    void requireResources(const Parameter& parameter, const std::string& outerName) {
        const std::string& name = parameter.name.empty() ? outerName : parameter.name;
        for (const Parameter& child : parameter.children) requireResources(child, name);
        const auto isBound = [&](const Resource& resource) {
            return resource.descriptor && resource.descriptor->set == parameter.descriptor->set &&
                   resource.descriptor->binding == parameter.descriptor->binding;
        };
        if (parameter.kind != Parameter::Resource || std::ranges::any_of(job_.resources, isBound)) return;

        if (!parameter.scalar.empty() && nextSpare_ < spares_.size())
            job_.resources[spares_[nextSpare_++]].descriptor = parameter.descriptor;
        else
            throw Failure("no input is named '" + name + "'" +
                          (unmatched_.empty() ? "" : "; these match no parameter:" + unmatched_));
    }

private:
    static std::optional<Descriptor> descriptorAt(const Place& place) {
        std::optional<Descriptor> descriptor = place.parameter->descriptor;
        if (descriptor) descriptor->element = place.element;
        return descriptor;
    }

    Place contents(const Place& place) {
        const Parameter& block = *place.parameter;
        if (block.kind != Parameter::Block) return place;
        const auto [entry, isNew] = blocks_.try_emplace({&block, place.element}, job_.resources.size());
        if (isNew) job_.resources.push_back({descriptorAt(place), !block.descriptor, Bytes(block.size)});
        return {block.children.data(), entry->second, 0, place.element};
    }

    Place child(const Place& outer, size_t index) {
        const Place place = contents(outer);
        const Parameter& parent = *place.parameter;
        if (parent.kind == Parameter::Array && (index < parent.count || !parent.count))
            return {parent.children.data(), place.memory, place.offset + index * parent.stride,
                    place.element * parent.count + static_cast<uint32_t>(index)};
        if (parent.kind != Parameter::Struct || index >= parent.children.size())
            throw Failure("the parameter '" + outer.parameter->name + "' has no part " + std::to_string(index));
        return {&parent.children[index], place.memory, place.offset + parent.children[index].offset, place.element};
    }

    std::optional<Place> member(const Place& outer, const std::string& name) {
        const Place place = contents(outer);
        if (place.parameter->kind != Parameter::Struct) return std::nullopt;
        const std::vector<Parameter>& fields = place.parameter->children;
        for (size_t i = 0; i < fields.size(); ++i)
            if (std::ranges::count(split(fields[i].name, '|'), name)) return child(place, i);
        for (size_t i = 0; i < fields.size(); ++i)
            if (fields[i].kind == Parameter::Block || fields[i].name.empty())
                if (const std::optional<Place> found = member(child(place, i), name)) return found;
        return std::nullopt;
    }

    void createBlocks(const Place& outer) {
        const Parameter& parameter = *contents(outer).parameter;
        const size_t count = parameter.kind == Parameter::Struct ? parameter.children.size() : parameter.count;
        for (size_t i = 0; i < count; ++i) createBlocks(child(outer, i));
    }

    Bytes dataFor(const Place& place, const Value& value) {
        return bufferContents(value, [&](size_t offset, const std::string& name) {
            if (!named_.contains(name)) throw Failure("'" + name + "' is neither a number nor an earlier buffer");
            job_.pointers.push_back({place.memory, place.offset + offset, named_.at(name)});
        });
    }

    void write(const Place& place, const Bytes& bytes) {
        Bytes& memory = job_.resources.at(place.memory).data;
        memory.resize(std::max(memory.size(), place.offset + bytes.size()));
        std::ranges::copy(bytes, memory.data() + place.offset);
    }

    size_t addBuffer(const Value& value, const std::optional<Descriptor>& descriptor, const std::string& scalar) {
        lastBuffer_ = job_.resources.size();
        if (value.isOutput) job_.outputs.push_back({lastBuffer_, scalar});
        job_.resources.push_back({descriptor, false, dataFor({.memory = lastBuffer_}, value)});
        if (value.options.contains("format")) job_.resources.back().format = findFormat(value.option("format"));
        return lastBuffer_;
    }

    void addAttribute(const Value& value) {
        const uint32_t stride = value.count("stride", 0);
        if (stride == 0 || stride % 4 || stride > 16) throw Failure("an attribute needs a stride of 4, 8, 12 or 16");
        if (job_.drawing)
            job_.drawing->attributes.push_back(
                {value.count("location", 0), stride / 4, addBuffer(value, std::nullopt, "")});
    }

    void assignResource(const Place& place, const Value& value) {
        const Parameter& parameter = *place.parameter;
        if (value.text == "AccelerationStructure") throw Skip("acceleration structures are not supported yet");
        if (!value.text.ends_with("uffer")) {
            if (value.isOutput) throw Skip("a texture as an output is not supported yet");
            return describeTexture(value, job_.resources.emplace_back(Resource{descriptorAt(place)}));
        }
        addBuffer(value, descriptorAt(place), value.options.contains("untyped") ? "" : parameter.scalar);
        for (const Parameter& counter : parameter.children) {
            job_.resources.push_back({descriptorAt({&counter, 0, 0, place.element})});
            appendNumber(job_.resources.back().data, value.option("counter", "0"), 4);
        }
    }

    void assignNumber(const Place& place, const Value& value) {
        const Parameter& parameter = *place.parameter;
        if (parameter.kind != Parameter::Scalar && parameter.kind != Parameter::Constant)
            return assign(child(place, 0), value);
        Bytes bytes;
        appendNumber(bytes, value.text, parameter.size);
        if (parameter.kind == Parameter::Scalar) return write(place, bytes);
        job_.specializations.emplace_back(parameter.offset, bytes);
    }

    void assign(const Place& outer, const Value& value) {
        const Place place = contents(outer);
        const Parameter::Kind kind = place.parameter->kind;
        if (value.kind == Value::Number) return assignNumber(place, value);
        if (value.kind == Value::Aggregate) {
            if (kind == Parameter::Resource || kind == Parameter::Pointer)
                throw Skip("a buffer made by 'new' is not supported yet");
            for (size_t i = 0; i < value.items.size(); ++i) assign(child(place, i), value.items[i]);
            return;
        }
        if (kind == Parameter::Resource) return assignResource(place, value);
        if (value.text == "cbuffer" || value.text == "uniform" || outer.parameter->kind == Parameter::Block)
            return write(place, dataFor(place, value));
        if (kind == Parameter::Array) return assign(child(place, 0), value);
        if (value.text != "ubuffer" || place.parameter->size != sizeof(VkDeviceAddress))
            throw Failure("the parameter '" + place.parameter->name + "' cannot be a " + value.text);
        job_.pointers.push_back({place.memory, place.offset, addBuffer(value, std::nullopt, "")});
    }

    const Place root_;
    Job& job_;
    std::string unmatched_;
    std::vector<size_t> spares_;
    size_t nextSpare_ = 0;
    std::map<std::string, size_t> named_;
    size_t lastBuffer_ = 0;
    std::map<std::pair<const Parameter*, uint32_t>, size_t> blocks_;
};

} // namespace

void bindInputs(const Parameter& parameters, const std::vector<Input>& inputs, Job& job) {
    Binder binder(parameters, job);
    for (size_t i = 0; i < inputs.size(); ++i) binder.bind(inputs[i], i);
    binder.requireResources(parameters, "");
}

} // namespace argot::test
