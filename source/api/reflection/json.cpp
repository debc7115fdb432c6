// Reflection in the schema of Slang's -reflection-json.
#include "argot/reflection.hpp"

#include "api/reflection/json_writer.h"

#include <algorithm>

namespace argot::reflection {
namespace {

using Kind = Type::Kind;

constexpr const char* categories[] = {"constantBuffer",
                                      "shaderResource",
                                      "unorderedAccess",
                                      "samplerState",
                                      "varyingInput",
                                      "varyingOutput",
                                      "descriptorTableSlot",
                                      "specializationConstant",
                                      "pushConstantBuffer",
                                      "shaderRecord",
                                      "subElementRegisterSpace",
                                      "inputAttachmentIndex",
                                      "rayPayload",
                                      "hitAttributes",
                                      "callablePayload",
                                      "generic",
                                      "uniform"};
constexpr const char* kinds[] = {"None",           "scalar",
                                 "vector",         "matrix",
                                 "array",          "struct",
                                 "pointer",        "interface",
                                 "resource",       "samplerState",
                                 "constantBuffer", "parameterBlock",
                                 "outputStream",   "GenericTypeParameter"};
constexpr const char* scalars[] = {"bool",       "int8",       "int16",      "int32",      "int64",
                                   "uint8",      "uint16",     "uint32",     "uint64",     "float16",
                                   "float32",    "float64",    "bfloat16",   "float_e4m3", "float_e5m2",
                                   "float_e2m1", "float_e2m3", "float_e3m2", "float_ue8m0"};
constexpr const char* shapes[] = {
    "unknown",       "texture1D",    "texture2D",        "texture3D",         "textureCube",
    "textureBuffer", "subpassInput", "structuredBuffer", "byteAddressBuffer", "accelerationStructure"};
constexpr const char* accesses[] = {"read", "readWrite", "rasterOrdered", "append", "consume", "write"};

template <class Enum>
const char* nameIn(const char* const* names, Enum value) {
    return names[static_cast<size_t>(value)];
}

void addCount(JsonWriter& json, std::string_view key, uint64_t count) {
    if (count == unbounded) return json.word(key, "unbounded");
    json.integer(key, count);
}

void addBinding(JsonWriter& json, std::string_view key, const Binding& binding, const Type* type) {
    json.object(key, [&] {
        json.word("kind", nameIn(categories, binding.category));
        if (binding.category == Category::Uniform) {
            json.integer("offset", binding.index);
            addCount(json, "size", binding.count);
            return json.integer("elementStride",
                                type && (type->kind == Kind::Array || type->kind == Kind::Vector) ? type->stride : 0);
        }
        if (binding.space != 0) json.integer("space", binding.space);
        json.integer("index", binding.index);
        if (binding.count != 1) addCount(json, "count", binding.count);
    });
}

void addBindings(JsonWriter& json, const std::vector<Binding>& bindings, const Type* type,
                 const Variable* origin = nullptr) {
    const auto add = [&](std::string_view key, Binding binding) {
        if (const Binding* start = origin ? origin->find(binding.category) : nullptr) binding.index += start->index;
        addBinding(json, key, binding, type);
    };
    if (bindings.size() == 1) add("binding", bindings[0]);
    if (bindings.size() <= 1) return;
    json.array("bindings", [&] {
        for (const Binding& binding : bindings) add("", binding);
    });
}

void addArgument(JsonWriter& json, const Attribute::Argument& argument) {
    switch (argument.kind) {
    case Attribute::Argument::Kind::String: return json.string("", argument.text);
    case Attribute::Argument::Kind::Float: return json.real("", argument.real);
    case Attribute::Argument::Kind::Integer: return json.integer("", argument.integer);
    }
}

void addAttributes(JsonWriter& json, const std::vector<Attribute>& attributes) {
    if (attributes.empty()) return;
    json.array("userAttribs", [&] {
        for (const Attribute& attribute : attributes)
            json.object("", [&] {
                json.string("name", attribute.name);
                json.array("arguments", [&] {
                    for (const Attribute::Argument& argument : attribute.arguments) addArgument(json, argument);
                });
            });
    });
}

/// With an `origin`, the bindings of the fields count from the start of what holds it, rather than from their struct.
void addType(JsonWriter& json, std::string_view key, const Type& type, const Variable* origin = nullptr);

void addVariable(JsonWriter& json, std::string_view key, const Variable& variable, bool withType = true,
                 const Variable* origin = nullptr) {
    json.object(key, [&] {
        if (!variable.name.empty()) json.string("name", variable.name);
        addAttributes(json, variable.attributes);
        if (!variable.stage.empty()) json.string("stage", variable.stage);
        addBindings(json, variable.bindings, &variable.type, origin);
        if (!variable.semantic.empty()) json.string("semanticName", variable.semantic);
        if (variable.semanticIndex != 0) json.integer("semanticIndex", variable.semanticIndex);
        if (!variable.format.empty()) json.string("format", variable.format);
        if (withType) addType(json, "type", variable.type);
    });
}

void addVariables(JsonWriter& json, std::string_view key, const std::vector<Variable>& variables, bool withTypes = true,
                  const Variable* origin = nullptr) {
    json.array(key, [&] {
        for (const Variable& variable : variables) addVariable(json, "", variable, withTypes, origin);
    });
}

void addGroup(JsonWriter& json, const Type& group) {
    // One that is itself part of a buffer has no contents.
    if (group.members.empty()) return;
    const Variable& element = group.members[0];
    addType(json, "elementType", element.type, &element);
    json.object("containerVarLayout", [&] { addBindings(json, group.container, nullptr); });
    addVariable(json, "elementVarLayout", element);
}

void addResource(JsonWriter& json, const Type& type) {
    json.word("baseShape", nameIn(shapes, type.shape));
    json.flag("array", type.isArrayed);
    json.flag("multisample", type.isMultisampled);
    json.flag("combined", type.isCombined);
    if (type.access != Type::Access::Read) json.word("access", nameIn(accesses, type.access));
    if (type.element()) addType(json, "resultType", *type.element());
}

void addParts(JsonWriter& json, const Type& type, const Variable* origin) {
    switch (type.kind) {
    case Kind::Scalar: return json.word("scalarType", nameIn(scalars, type.scalar));
    case Kind::Matrix:
        json.integer("rowCount", type.rowCount);
        json.integer("columnCount", type.columnCount);
        return addType(json, "elementType", *type.element());
    case Kind::Vector:
    case Kind::Array:
        json.integer("elementCount", type.elementCount);
        addType(json, "elementType", *type.element());
        if (type.kind == Kind::Array && type.size() != 0) json.integer("uniformStride", type.stride);
        return;
    case Kind::Struct:
    case Kind::Interface:
    case Kind::GenericTypeParameter:
        if (!type.name.empty()) json.string("name", type.name);
        if (type.kind == Kind::Struct) addVariables(json, "fields", type.members, true, origin);
        return addAttributes(json, type.attributes);
    case Kind::Pointer: return json.string("valueType", type.name);
    case Kind::Resource: return addResource(json, type);
    case Kind::ConstantBuffer:
    case Kind::ParameterBlock:
    case Kind::OutputStream: return addGroup(json, type);
    default: return;
    }
}

void addSizes(JsonWriter& json, const Type& type) {
    for (const Binding& size : type.sizes)
        json.object("", [&] {
            json.word("kind", nameIn(categories, size.category));
            addCount(json, "value", size.count);
            if (size.category == Category::Uniform) json.integer("alignment", type.alignment);
        });
}

void addType(JsonWriter& json, std::string_view key, const Type& type, const Variable* origin) {
    json.object(key, [&] {
        json.word("kind", nameIn(kinds, type.kind));
        addParts(json, type, origin);
        if (!type.sizes.empty()) json.array("sizes", [&] { addSizes(json, type); });
    });
}

void addScope(JsonWriter& json, std::string_view key, const std::optional<Binding>& buffer,
              const std::vector<Variable>& parameters) {
    json.object(key, [&] {
        json.word("kind", buffer ? "constantBuffer" : "none");
        if (buffer) addBinding(json, "binding", *buffer, nullptr);
        addVariables(json, "parameters", parameters);
    });
}

/// The schema counts an entry point's bindings and sets from its first, unless the source chose any.
std::vector<Variable> relativeToFirst(std::vector<Variable> parameters) {
    std::vector<Binding*> all;
    for (Variable& parameter : parameters)
        for (Binding& binding : parameter.bindings) all.push_back(&binding);
    if (std::any_of(all.begin(), all.end(), [](const Binding* each) { return each->isWritten; })) return parameters;
    for (const Category category : {Category::DescriptorTableSlot, Category::SubElementRegisterSpace}) {
        std::optional<uint64_t> first;
        for (Binding* binding : all) {
            if (binding->category != category) continue;
            first = first.value_or(binding->index);
            binding->index -= *first;
        }
    }
    return parameters;
}

void addEntryPoint(JsonWriter& json, const EntryPoint& entryPoint, const Program& program) {
    json.string("name", entryPoint.name);
    // The schema has no names for the ray tracing stages.
    for (const char* stage : {"vertex", "hull", "domain", "geometry", "fragment", "compute", "mesh", "amplification"})
        if (entryPoint.stage == stage) json.word("stage", stage);
    const std::vector<Variable> parameters = relativeToFirst(entryPoint.parameters);
    addScope(json, "scope", entryPoint.uniformBuffer, parameters);
    if (!parameters.empty()) addVariables(json, "parameters", parameters);
    json.flag("usesAnySampleRateInput", entryPoint.usesSampleRate);
    if (entryPoint.result) addVariable(json, "result", *entryPoint.result);
    if (entryPoint.threadGroupSize[0] != 0)
        json.array("threadGroupSize", [&] {
            for (const uint32_t size : entryPoint.threadGroupSize) json.integer("", size);
        });
    addVariables(json, "bindings", program.parameters, false);
    addAttributes(json, entryPoint.attributes);
}

} // namespace

void writeJson(const Program& program, const std::function<void(std::string_view)>& write) {
    JsonWriter json(write);
    json.object("", [&] {
        json.word("version", "1.1");
        addVariables(json, "parameters", program.parameters);
        addScope(json, "globalScope", program.uniformBuffer, program.parameters);
        if (!program.entryPoints.empty())
            json.array("entryPoints", [&] {
                for (const EntryPoint& entryPoint : program.entryPoints)
                    json.object("", [&] { addEntryPoint(json, entryPoint, program); });
            });
        json.integer("bindlessSpaceIndex", program.bindlessSet);
    });
}

std::string toJson(const Program& program) {
    std::string text;
    writeJson(program, [&](std::string_view piece) { text += piece; });
    return text;
}

} // namespace argot::reflection
