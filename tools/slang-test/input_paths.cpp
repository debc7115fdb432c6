#include "input_paths.h"

#include "test_file.h"

#include <algorithm>

namespace argot::test {
namespace {

using reflection::Type;
using reflection::Variable;

const Type* contentsOf(const Type* type) {
    const bool isGroup = type && (type->kind == Type::Kind::ConstantBuffer || type->kind == Type::Kind::ParameterBlock);
    return isGroup ? contentsOf(type->element()) : type;
}

const Type* step(const Type* outer, const std::string& name) {
    const Type* type = contentsOf(outer);
    if (!type || name.ends_with(']')) return type ? type->element() : nullptr;
    const auto field = std::ranges::find(type->members, name, &Variable::name);
    return field == type->members.end() ? nullptr : &field->type;
}

void addNamed(const Input& input, const Type* outer, std::vector<Input>& named) {
    const Type* type = contentsOf(outer);
    const bool isStruct = type && type->kind == Type::Kind::Struct;
    const std::vector<Value>& items = input.value.items;
    if (input.value.kind != Value::Aggregate || !type || (!isStruct && type->kind != Type::Kind::Array))
        return named.push_back(input);
    if (isStruct && items.size() > type->members.size()) throw Failure("too many values for '" + input.path + "'");
    for (size_t i = 0; i < items.size(); ++i) {
        const std::string suffix = isStruct ? "." + type->members[i].name : "[" + std::to_string(i) + "]";
        addNamed({input.path + suffix, items[i]}, &type->members[isStruct ? i : 0].type, named);
    }
}

} // namespace

std::vector<std::string> stepsOf(std::string path) {
    std::ranges::replace(path, '[', '.');
    return split(path, '.');
}

std::vector<Input> nameInputs(const std::vector<Input>& inputs, const reflection::Program& program) {
    Type scope{.kind = Type::Kind::Struct, .members = program.parameters};
    for (const reflection::EntryPoint& entryPoint : program.entryPoints)
        std::ranges::copy(entryPoint.parameters, std::back_inserter(scope.members));
    std::vector<Input> named;
    for (size_t position = 0; position < inputs.size(); ++position) {
        Input input = inputs[position];
        if (input.path.empty() && position < scope.members.size()) input.path = scope.members[position].name;
        const Type* type = &scope;
        for (const std::string& name : stepsOf(input.path)) type = step(type, name);
        // Its words have no type to be listed by.
        if (type && type->kind == Type::Kind::Resource && type->shape == Type::Shape::ByteAddressBuffer)
            input.value.options["untyped"];
        addNamed(input, type, named);
    }
    return named;
}

} // namespace argot::test
