// ShaderReflection and EntryPointReflection.
#include "layout.h"

#include "options.h"
#include "views.h"

#include <algorithm>

namespace argot::compatibility {
namespace {

using reflection::Binding;
using reflection::Category;
using reflection::Type;
using reflection::Variable;

/// Without generic arguments.
std::string shortName(const Type& type) {
    if (type.kind == Type::Kind::Vector) return "vector";
    if (type.kind == Type::Kind::Matrix) return "matrix";
    if (type.kind == Type::Kind::Array) return "Array";
    if (type.kind == Type::Kind::Pointer) return "Ptr";
    return type.name.empty() ? type.fullName.substr(0, type.fullName.find('<')) : type.name;
}

/// Slang names every type, and shows what a group takes for itself as a variable, which we keep after its element.
void prepareForViews(Type& type) {
    type.name = shortName(type);
    for (Variable& member : type.members) prepareForViews(member.type);
    if (isGroup(type)) type.members.push_back({.type = {.sizes = type.container}, .bindings = type.container});
}

void addSize(Type& type, Category category, uint64_t count) {
    auto size = std::ranges::find(type.sizes, category, &Binding::category);
    if (size == type.sizes.end())
        type.sizes.push_back({category, 0, count});
    else
        size->count = std::max(size->count, count);
}

/// The parameters keep their absolute bindings, and all around them is at offset zero.
Variable makeScope(const std::vector<Variable>& parameters, const std::optional<Binding>& buffer, uint64_t bytes) {
    Variable fields{.type = {.kind = Type::Kind::Struct, .members = parameters}};
    for (const Variable& parameter : parameters)
        for (const Binding& binding : parameter.bindings)
            addSize(fields.type, binding.category,
                    binding.category == Category::Uniform ? bytes : binding.index + binding.count);
    Variable scope = fields;
    if (buffer) {
        scope.type = {.kind = Type::Kind::ConstantBuffer,
                      .sizes = fields.type.sizes,
                      .members = {fields},
                      .container = {*buffer}};
        std::erase_if(scope.type.sizes, [](const Binding& size) { return size.category == Category::Uniform; });
        addSize(scope.type, buffer->category, buffer->index + 1);
    }
    prepareForViews(scope.type);
    return scope;
}

const std::vector<Variable>& parametersIn(const Variable& scope) {
    return isGroup(scope.type) ? scope.type.members[0].type.members : scope.type.members;
}

Layout& self(slang::ShaderReflection* view) {
    return *static_cast<Layout*>(view);
}
EntryPointLayout& self(slang::EntryPointReflection* view) {
    return *static_cast<EntryPointLayout*>(view);
}

} // namespace

Layout::Layout(reflection::Program reflected, Compiler& compiler, Request request)
    : program(std::move(reflected)), scope(makeScope(program.parameters, program.uniformBuffer, program.uniformSize)),
      compiler(compiler), request(std::move(request)) {
    for (const reflection::EntryPoint& each : program.entryPoints)
        entryPoints.push_back({{}, each, makeScope(each.parameters, each.uniformBuffer, each.uniformSize)});
}

std::string fullNameOf(slang::TypeReflection* type) {
    return type ? valueOf<Type>(type).fullName : "";
}

} // namespace argot::compatibility

namespace slang {

using namespace argot::compatibility;

const char* FunctionReflection::getName() {
    return static_cast<NamedFunction*>(this)->name.c_str();
}

const char* EntryPointReflection::getName() {
    return self(this).entryPoint.name.c_str();
}
SlangStage EntryPointReflection::getStage() {
    return findStage(self(this).entryPoint.stage);
}
unsigned EntryPointReflection::getParameterCount() {
    return static_cast<unsigned>(self(this).entryPoint.parameters.size());
}
VariableLayoutReflection* EntryPointReflection::getParameterByIndex(unsigned index) {
    return viewAt<VariableLayoutReflection>(parametersIn(self(this).scope), index);
}
VariableLayoutReflection* EntryPointReflection::getVarLayout() {
    return viewOf<VariableLayoutReflection>(&self(this).scope);
}
bool EntryPointReflection::usesAnySampleRateInput() {
    return self(this).entryPoint.usesSampleRate;
}
bool EntryPointReflection::hasDefaultConstantBuffer() {
    return self(this).entryPoint.uniformBuffer.has_value();
}

VariableLayoutReflection* EntryPointReflection::getResultVarLayout() {
    // A function without a result has one of no type.
    std::optional<Variable>& result = self(this).entryPoint.result;
    return viewOf<VariableLayoutReflection>(result ? &*result : &result.emplace());
}

void EntryPointReflection::getComputeThreadGroupSize(SlangUInt axisCount, SlangUInt* sizes) {
    for (SlangUInt axis = 0; axis < axisCount; ++axis)
        sizes[axis] = axis < 3 ? self(this).entryPoint.threadGroupSize[axis] : 1;
}

unsigned ShaderReflection::getParameterCount() {
    return static_cast<unsigned>(self(this).program.parameters.size());
}
VariableLayoutReflection* ShaderReflection::getParameterByIndex(unsigned index) {
    return viewAt<VariableLayoutReflection>(parametersIn(self(this).scope), index);
}
VariableLayoutReflection* ShaderReflection::getGlobalParamsVarLayout() {
    return viewOf<VariableLayoutReflection>(&self(this).scope);
}
SlangUInt ShaderReflection::getGlobalConstantBufferBinding() {
    return self(this).program.uniformBuffer.value_or(Binding{}).index;
}
size_t ShaderReflection::getGlobalConstantBufferSize() {
    return self(this).program.uniformSize;
}
SlangInt ShaderReflection::getBindlessSpaceIndex() {
    return self(this).program.bindlessSet;
}
SlangUInt ShaderReflection::getEntryPointCount() {
    return self(this).entryPoints.size();
}
EntryPointReflection* ShaderReflection::getEntryPointByIndex(SlangUInt index) {
    return index < getEntryPointCount() ? &self(this).entryPoints[index] : nullptr;
}

EntryPointReflection* ShaderReflection::findEntryPointByName(const char* name) {
    for (auto& each : self(this).entryPoints)
        if (each.entryPoint.name == textOf(name)) return &each;
    return nullptr;
}

TypeReflection* ShaderReflection::findTypeByName(const char* name) {
    Layout& layout = self(this);
    const auto [entry, isNew] = layout.namedTypes.try_emplace(textOf(name));
    Type& type = entry->second;
    if (isNew) {
        layout.request.reflectedTypes = {entry->first};
        if (argot::Result result = layout.compiler.compile(layout.request))
            type = std::move(result.reflection.types[0]);
        prepareForViews(type);
    }
    return type.kind == Type::Kind::None ? nullptr : viewOf<TypeReflection>(&type);
}

TypeLayoutReflection* ShaderReflection::getTypeLayout(TypeReflection* type) {
    return viewOf<TypeLayoutReflection>(findTypeByName(fullNameOf(type).c_str()));
}

SlangResult ShaderReflection::toJson(ISlangBlob** json) {
    return handOver(newBlob(argot::reflection::toJson(self(this).program)), json);
}

} // namespace slang
