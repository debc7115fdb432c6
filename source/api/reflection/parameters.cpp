#include "api/reflection/parameters.h"

#include "api/reflection/types.h"
#include "binding/slots.h"
#include "sema/textures.h"
#include "sema/type_layout.h"

namespace argot::reflection {
namespace {

using binding::Memory;
using binding::Parameter;
using Bindings = std::vector<Binding>;

Binding* findIn(Bindings& bindings, Category category) {
    const auto found =
        std::find_if(bindings.begin(), bindings.end(), [&](const Binding& each) { return each.category == category; });
    return found == bindings.end() ? nullptr : &*found;
}

/// What a struct takes is a run that starts with its first field.
void extend(Bindings& bindings, const Binding& more) {
    if (Binding* run = findIn(bindings, more.category))
        run->count += more.count;
    else
        bindings.push_back(more);
}

void makeRelative(Bindings& bindings, Bindings origin) {
    for (Binding& binding : bindings) {
        if (const Binding* start = findIn(origin, binding.category)) binding.index -= start->index;
        binding.space = 0;
    }
}

bool hasDescriptors(const Parameter& parameter) {
    return binding::takesDescriptor(parameter) ||
           std::any_of(parameter.children.begin(), parameter.children.end(), [](const Parameter& child) {
               return !binding::isParameterBlock(child) && hasDescriptors(child);
           });
}

Binding descriptorOf(const Parameter& parameter) {
    const Category category = parameter.registerClass == binding::RegisterClass::Unshifted
                                  ? Category::DescriptorTableSlot
                                  : static_cast<Category>(parameter.registerClass);
    return {category, parameter.binding, 1, parameter.set, parameter.isWritten};
}

class ParameterDescriber {
public:
    ParameterDescriber(sema::Context& context, const binding::Options& options)
        : context_(context), options_(options) {}

    /// With absolute bindings, and without bytes.
    Variable describe(const Parameter& parameter) {
        Variable variable;
        if (parameter.kind == Parameter::Data) {
            variable.type = describeData(context_, parameter.type, parameter.rules);
            return variable;
        }
        variable.type = outlineOf(context_, parameter.type);
        if (parameter.kind == Parameter::Group)
            describeGroup(variable, parameter);
        else if (variable.type.kind == Type::Kind::Struct || variable.type.kind == Type::Kind::Array)
            describeAggregate(variable, parameter);
        else
            describeResource(variable, parameter);
        for (const Binding& taken : variable.bindings) variable.type.sizes.push_back({taken.category, 0, taken.count});
        if (parameter.kind != Parameter::Group) addExtent(context_, variable.type, parameter.type, parameter.rules);
        return variable;
    }

    std::vector<Variable> describeFields(const Parameter& structure) {
        const View<uint64_t> offsets = sema::layoutOf(context_, structure.type, structure.rules).fieldOffsets;
        std::vector<Variable> fields;
        for (const Parameter& child : structure.children) {
            Variable described = describe(child);
            if (const auto bytes = bytesOf(context_, child.type, child.rules, offsets[fields.size()]))
                described.bindings.push_back(*bytes);
            Variable& field = fields.emplace_back(variableFor(context_, *child.decl));
            field.type = std::move(described.type);
            field.bindings = std::move(described.bindings);
        }
        return fields;
    }

private:
    void describeResource(Variable& variable, const Parameter& parameter) {
        // A buffer with a counter is a struct of two buffers.
        const Parameter& first = parameter.children.empty() ? parameter : parameter.children[0];
        variable.bindings.push_back(descriptorOf(first));
        variable.bindings[0].count = std::max<size_t>(parameter.children.size(), 1);
        if (const std::optional<sema::TextureInfo> texture = sema::describeTexture(context_, parameter.type)) {
            variable.type.members.push_back({.type = describeData(context_, texture->element, std::nullopt)});
            if (texture->dimension == spv::Dim::SubpassData)
                variable.bindings.push_back(
                    {Category::InputAttachmentIndex, binding::inputAttachmentOf(context_, parameter).value_or(0)});
        } else if (variable.type.shape == Type::Shape::StructuredBuffer) {
            const sema::Type contents = binding::describeBuffer(context_, options_, first.type).contents;
            variable.type.stride = sema::layoutOf(context_, contents, first.rules).stride;
            variable.type.members.push_back(
                {.type = describeData(context_, sema::isUnsizedArray(contents) ? contents->argument(0) : contents,
                                      first.rules)});
        }
    }

    void describeAggregate(Variable& variable, const Parameter& parameter) {
        std::vector<Variable>& members = variable.type.members;
        members = parameter.kind == Parameter::Struct ? describeFields(parameter)
                                                      : std::vector<Variable>{describe(parameter.children[0])};
        for (const Variable& member : members)
            for (const Binding& taken : member.bindings)
                if (taken.category != Category::Uniform) extend(variable.bindings, taken);
        for (Variable& member : members) makeRelative(member.bindings, variable.bindings);
    }

    void describeGroup(Variable& variable, const Parameter& group) {
        Bindings own;
        if (const std::optional<Binding> buffer = bufferOf(group)) own.push_back(*buffer);
        if (group.memory != Memory::Uniform && !own.empty()) {
            own[0].index = unbound_[group.memory == Memory::PushConstant ? 0 : 1]++;
            if (group.isWritten) own.push_back(descriptorOf(group));
        }
        const bool isBlock = binding::isParameterBlock(group);
        if (isBlock && hasDescriptors(group))
            own.push_back({Category::SubElementRegisterSpace, group.set, 1, 0, group.isWritten});
        Variable element = describe(group.children[0]);
        Bindings all = own;
        for (const Binding& taken : element.bindings) extend(all, taken);
        makeRelative(own, all);
        makeRelative(element.bindings, all);
        if (const auto bytes = bytesOf(context_, group.children[0].type, group.rules, 0))
            element.bindings.push_back(*bytes);
        if (isBlock)
            std::erase_if(all, [](const Binding& each) { return each.category == Category::DescriptorTableSlot; });
        variable.bindings = std::move(all);
        variable.type.container = std::move(own);
        variable.type.members.push_back(std::move(element));
    }

    sema::Context& context_;
    const binding::Options& options_;
    /// How many push constant buffers and shader records there have been.
    uint32_t unbound_[2]{};
};

} // namespace

std::vector<Variable> describeParameters(sema::Context& context, const binding::Options& options,
                                         const Parameter& root) {
    std::vector<Variable> parameters = ParameterDescriber(context, options).describeFields(root.children[0]);
    for (size_t i = 0; i < parameters.size(); ++i)
        for (Binding& binding : parameters[i].bindings) binding.isWritten = root.children[0].children[i].isWritten;
    return parameters;
}

std::optional<Binding> bufferOf(const Parameter& root) {
    if (!root.hasMemory) return std::nullopt;
    if (root.memory == Memory::Uniform) return descriptorOf(root);
    return Binding{root.memory == Memory::PushConstant ? Category::PushConstantBuffer : Category::ShaderRecord};
}

} // namespace argot::reflection
