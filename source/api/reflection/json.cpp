// Reflection in the schema of Slang's -reflection-json.
#include "argot/reflection.hpp"

#include <nlohmann/json.hpp>

namespace argot::reflection {
namespace {

using Json = nlohmann::ordered_json;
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

/// The global parameters are listed several times, and can be many. The tree has a string that begins with this in
/// place of each list, and their text is put in afterwards.
constexpr char gap = '\x7F';

template <class Enum>
const char* nameIn(const char* const* names, Enum value) {
    return names[static_cast<size_t>(value)];
}

/// An ordered object copies all that it holds when it grows, so it starts with room for the usual members.
Json newObject() {
    Json json = Json::object();
    json.get_ref<Json::object_t&>().reserve(6);
    return json;
}

Json objectOf(const char* key, const char* value) {
    Json json = newObject();
    json[key] = value;
    return json;
}

Json countOf(uint64_t count) {
    return count == unbounded ? Json("unbounded") : Json(count);
}

Json describe(const Binding& binding, const Type* type) {
    Json json = objectOf("kind", nameIn(categories, binding.category));
    if (binding.category == Category::Uniform) {
        json["offset"] = binding.index;
        json["size"] = countOf(binding.count);
        json["elementStride"] = type && (type->kind == Kind::Array || type->kind == Kind::Vector) ? type->stride : 0;
        return json;
    }
    if (binding.space != 0) json["space"] = binding.space;
    json["index"] = binding.index;
    if (binding.count != 1) json["count"] = countOf(binding.count);
    return json;
}

void addBindings(Json& json, const std::vector<Binding>& bindings, const Type* type) {
    if (bindings.size() == 1) json["binding"] = describe(bindings[0], type);
    if (bindings.size() <= 1) return;
    for (const Binding& binding : bindings) json["bindings"].push_back(describe(binding, type));
}

void addAttributes(Json& json, const std::vector<Attribute>& attributes) {
    for (const Attribute& attribute : attributes) {
        Json arguments = Json::array();
        for (const Attribute::Argument& argument : attribute.arguments)
            arguments.push_back(argument.kind == Attribute::Argument::Kind::String  ? Json(argument.text)
                                : argument.kind == Attribute::Argument::Kind::Float ? Json(argument.real)
                                                                                    : Json(argument.integer));
        json["userAttribs"].push_back({{"name", attribute.name}, {"arguments", std::move(arguments)}});
    }
}

Json describe(const Type& type);

Json describe(const Variable& variable, bool withType = true) {
    Json json = newObject();
    if (!variable.name.empty()) json["name"] = variable.name;
    addAttributes(json, variable.attributes);
    if (!variable.stage.empty()) json["stage"] = variable.stage;
    addBindings(json, variable.bindings, &variable.type);
    if (!variable.semantic.empty()) json["semanticName"] = variable.semantic;
    if (variable.semanticIndex != 0) json["semanticIndex"] = variable.semanticIndex;
    if (!variable.format.empty()) json["format"] = variable.format;
    if (withType) json["type"] = describe(variable.type);
    return json;
}

Json describe(const std::vector<Variable>& variables) {
    Json json = Json::array();
    for (const Variable& variable : variables) json.push_back(describe(variable));
    return json;
}

/// In `elementType`, the fields count from the start of the group rather than from that of its element.
void addGroup(Json& json, const Type& group) {
    const Variable& element = group.members[0];
    Type shifted = element.type;
    for (Variable& field : shifted.members)
        for (Binding& binding : field.bindings)
            if (const Binding* start = element.find(binding.category)) binding.index += start->index;
    json["elementType"] = describe(shifted);
    addBindings(json["containerVarLayout"] = Json::object(), group.container, nullptr);
    json["elementVarLayout"] = describe(element);
}

void addResource(Json& json, const Type& type) {
    json["baseShape"] = nameIn(shapes, type.shape);
    if (type.isArrayed) json["array"] = true;
    if (type.isMultisampled) json["multisample"] = true;
    if (type.isCombined) json["combined"] = true;
    if (type.access != Type::Access::Read) json["access"] = nameIn(accesses, type.access);
    if (type.element()) json["resultType"] = describe(*type.element());
}

Json describe(const Type& type) {
    Json json = objectOf("kind", nameIn(kinds, type.kind));
    switch (type.kind) {
    case Kind::Scalar: json["scalarType"] = nameIn(scalars, type.scalar); break;
    case Kind::Matrix:
        json["rowCount"] = type.rowCount;
        json["columnCount"] = type.columnCount;
        json["elementType"] = describe(*type.element());
        break;
    case Kind::Vector:
    case Kind::Array:
        json["elementCount"] = type.elementCount;
        json["elementType"] = describe(*type.element());
        if (type.kind == Kind::Array && type.size() != 0) json["uniformStride"] = type.stride;
        break;
    case Kind::Struct:
    case Kind::Interface:
    case Kind::GenericTypeParameter:
        if (!type.name.empty()) json["name"] = type.name;
        if (type.kind == Kind::Struct) json["fields"] = describe(type.members);
        addAttributes(json, type.attributes);
        break;
    case Kind::Pointer: json["valueType"] = type.name; break;
    case Kind::Resource: addResource(json, type); break;
    case Kind::ConstantBuffer:
    case Kind::ParameterBlock:
    case Kind::OutputStream: addGroup(json, type); break;
    default: break;
    }
    for (const Binding& size : type.sizes) {
        Json& entry = json["sizes"].emplace_back(objectOf("kind", nameIn(categories, size.category)));
        entry["value"] = countOf(size.count);
        if (size.category == Category::Uniform) entry["alignment"] = type.alignment;
    }
    return json;
}

Json scopeOf(const std::optional<Binding>& buffer, const Json& parameters) {
    Json json = objectOf("kind", buffer ? "constantBuffer" : "none");
    if (buffer) json["binding"] = describe(*buffer, nullptr);
    json["parameters"] = parameters;
    return json;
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

Json describe(const EntryPoint& entryPoint) {
    Json json = objectOf("name", entryPoint.name.c_str());
    // The schema has no names for the ray tracing stages.
    for (const char* stage : {"vertex", "hull", "domain", "geometry", "fragment", "compute", "mesh", "amplification"})
        if (entryPoint.stage == stage) json["stage"] = stage;
    const Json parameters = describe(relativeToFirst(entryPoint.parameters));
    json["scope"] = scopeOf(entryPoint.uniformBuffer, parameters);
    if (!parameters.empty()) json["parameters"] = parameters;
    if (entryPoint.usesSampleRate) json["usesAnySampleRateInput"] = true;
    if (entryPoint.result) json["result"] = describe(*entryPoint.result);
    if (entryPoint.threadGroupSize[0] != 0) json["threadGroupSize"] = entryPoint.threadGroupSize;
    json["bindings"] = std::string{gap, 'b'};
    addAttributes(json, entryPoint.attributes);
    return json;
}

std::string textOf(const Json& json) {
    return json.dump(4, ' ', false, Json::error_handler_t::replace);
}

void appendIndented(std::string& text, std::string_view lines, size_t indent) {
    for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1))
        text.append(lines.substr(0, end + 1)).append(indent, ' ');
    text += lines;
}

std::string listOf(const std::vector<Variable>& variables, bool withTypes) {
    std::string text = "[";
    for (const Variable& variable : variables)
        appendIndented(text, (text.size() == 1 ? "\n" : ",\n") + textOf(describe(variable, withTypes)), 4);
    return std::move(text += variables.empty() ? "]" : "\n]");
}

} // namespace

std::string toJson(const Program& program) {
    Json json = objectOf("version", "1.1");
    json["parameters"] = std::string{gap, 'p'};
    json["globalScope"] = scopeOf(program.uniformBuffer, std::string{gap, 'p'});
    for (const EntryPoint& entryPoint : program.entryPoints) json["entryPoints"].push_back(describe(entryPoint));
    json["bindlessSpaceIndex"] = program.bindlessSet;

    const std::string outline = textOf(json);
    const std::string parameters = listOf(program.parameters, true);
    const std::string bindings = program.entryPoints.empty() ? "" : listOf(program.parameters, false);
    std::string text;
    text.reserve(3 * parameters.size());
    // A string that a user wrote can only be an element of an array, or a name.
    const std::string start = std::string("\": \"") + gap;
    size_t done = 0;
    for (size_t at = 0; (at = outline.find(start, done)) != std::string::npos; done = at + start.size() + 2) {
        const size_t line = outline.rfind('\n', at) + 1;
        text.append(outline, done, at - done).append("\": ");
        appendIndented(text, outline[at + start.size()] == 'p' ? parameters : bindings, outline.find('"', line) - line);
    }
    return std::move(text.append(outline, done) += '\n');
}

} // namespace argot::reflection
