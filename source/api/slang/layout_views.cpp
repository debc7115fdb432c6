// TypeLayoutReflection and VariableLayoutReflection.
#include "options.h"
#include "views.h"

#include <algorithm>

namespace slang {
namespace {

using namespace argot::compatibility;
using argot::reflection::Binding;
using argot::reflection::Category;
using argot::reflection::Type;
using argot::reflection::Variable;

const Type& self(TypeLayoutReflection* view) {
    return valueOf<Type>(view);
}
const Variable& self(VariableLayoutReflection* view) {
    return valueOf<Variable>(view);
}

ParameterCategory categoryOf(const Binding& binding) {
    switch (binding.category) {
    case Category::ConstantBuffer: return ConstantBuffer;
    case Category::ShaderResource: return ShaderResource;
    case Category::UnorderedAccess: return UnorderedAccess;
    case Category::SamplerState: return SamplerState;
    case Category::VaryingInput: return VaryingInput;
    case Category::VaryingOutput: return VaryingOutput;
    case Category::DescriptorTableSlot: return DescriptorTableSlot;
    case Category::SpecializationConstant: return SpecializationConstant;
    case Category::PushConstantBuffer: return PushConstantBuffer;
    case Category::ShaderRecord: return ShaderRecord;
    case Category::SubElementRegisterSpace: return SubElementRegisterSpace;
    case Category::InputAttachmentIndex: return InputAttachmentIndex;
    case Category::RayPayload: return RayPayload;
    case Category::HitAttributes: return HitAttributes;
    case Category::CallablePayload: return CallablePayload;
    case Category::Generic: return GenericResource;
    case Category::Uniform: return Uniform;
    }
    return None;
}

/// All zeros if there is none of the category.
Binding findIn(const std::vector<Binding>& bindings, ParameterCategory category) {
    const auto found = std::ranges::find(bindings, category, categoryOf);
    return found == bindings.end() ? Binding{.count = 0} : *found;
}

struct Range {
    const Type* type = nullptr;
    const Variable* variable = nullptr;
    SlangInt count = 0; ///< -1 if it is unbounded.
};

void addRanges(const Type& type, const Variable* variable, SlangInt count, std::vector<Range>& ranges) {
    if (type.kind == Type::Kind::Struct)
        for (const Variable& field : type.members) addRanges(field.type, &field, count, ranges);
    else if (type.kind == Type::Kind::Array)
        addRanges(*type.element(), variable,
                  type.elementCount && count > 0 ? count * static_cast<SlangInt>(type.elementCount) : -1, ranges);
    else if (type.kind == Type::Kind::Resource || type.kind == Type::Kind::SamplerState || isGroup(type))
        ranges.push_back({&type, variable, count});
}

std::vector<Range> rangesOf(TypeLayoutReflection* view) {
    std::vector<Range> ranges;
    addRanges(self(view), nullptr, 1, ranges);
    return ranges;
}

Range rangeAt(TypeLayoutReflection* view, SlangInt index) {
    const std::vector<Range> ranges = rangesOf(view);
    return index >= 0 && index < std::ssize(ranges) ? ranges[index] : Range{};
}

BindingType bindingTypeOf(const Type& type) {
    if (type.kind == Type::Kind::SamplerState) return BindingType::Sampler;
    if (type.kind == Type::Kind::ParameterBlock) return BindingType::ParameterBlock;
    if (type.kind == Type::Kind::ConstantBuffer)
        return findIn(type.container, PushConstantBuffer).count ? BindingType::PushConstant
                                                                : BindingType::ConstantBuffer;
    const bool writes = type.access != Type::Access::Read;
    switch (type.shape) {
    case Type::Shape::Unknown: return BindingType::Unknown;
    case Type::Shape::SubpassInput: return BindingType::InputRenderTarget;
    case Type::Shape::AccelerationStructure: return BindingType::RayTracingAccelerationStructure;
    case Type::Shape::TextureBuffer: return writes ? BindingType::MutableTypedBuffer : BindingType::TypedBuffer;
    case Type::Shape::StructuredBuffer:
    case Type::Shape::ByteAddressBuffer: return writes ? BindingType::MutableRawBuffer : BindingType::RawBuffer;
    default:
        return type.isCombined ? BindingType::CombinedTextureSampler
               : writes        ? BindingType::MutableTexture
                               : BindingType::Texture;
    }
}

} // namespace

TypeReflection* TypeLayoutReflection::getType() {
    return viewOf<TypeReflection>(this);
}
size_t TypeLayoutReflection::getSize(ParameterCategory category) {
    return findIn(self(this).sizes, category).count;
}
int32_t TypeLayoutReflection::getAlignment(ParameterCategory category) {
    return category == Uniform ? static_cast<int32_t>(self(this).alignment) : 1;
}

size_t TypeLayoutReflection::getStride(ParameterCategory category) {
    const auto alignment = static_cast<size_t>(getAlignment(category));
    return (getSize(category) + alignment - 1) / alignment * alignment;
}

size_t TypeLayoutReflection::getElementStride(SlangParameterCategory category) {
    // The elements of an array of descriptors share one binding.
    if (category == SLANG_PARAMETER_CATEGORY_DESCRIPTOR_TABLE_SLOT || !getElementTypeLayout()) return 0;
    return category == SLANG_PARAMETER_CATEGORY_UNIFORM && isArray() ? self(this).stride
                                                                     : getElementTypeLayout()->getSize(category);
}

SlangMatrixLayoutMode TypeLayoutReflection::getMatrixLayoutMode() {
    if (self(this).kind != Type::Kind::Matrix) return SLANG_MATRIX_LAYOUT_MODE_UNKNOWN;
    return self(this).isColumnMajor ? SLANG_MATRIX_LAYOUT_COLUMN_MAJOR : SLANG_MATRIX_LAYOUT_ROW_MAJOR;
}

VariableLayoutReflection* TypeLayoutReflection::getFieldByIndex(unsigned index) {
    return viewOf<VariableLayoutReflection>(getType()->getFieldByIndex(index));
}

SlangInt TypeLayoutReflection::findFieldIndexByName(const char* begin, const char* end) {
    const std::string_view name = end ? std::string_view(begin, end) : begin;
    for (unsigned index = 0; index < getFieldCount(); ++index)
        if (self(this).members[index].name == name) return index;
    return -1;
}

TypeLayoutReflection* TypeLayoutReflection::getElementTypeLayout() {
    return viewOf<TypeLayoutReflection>(getType()->getElementType());
}
VariableLayoutReflection* TypeLayoutReflection::getElementVarLayout() {
    return isGroup(self(this)) ? viewAt<VariableLayoutReflection>(self(this).members, 0) : nullptr;
}
VariableLayoutReflection* TypeLayoutReflection::getContainerVarLayout() {
    return isGroup(self(this)) ? viewAt<VariableLayoutReflection>(self(this).members, 1) : nullptr;
}
ParameterCategory TypeLayoutReflection::getParameterCategory() {
    return getCategoryCount() > 1 ? Mixed : getCategoryByIndex(0);
}
unsigned TypeLayoutReflection::getCategoryCount() {
    return static_cast<unsigned>(self(this).sizes.size());
}
ParameterCategory TypeLayoutReflection::getCategoryByIndex(unsigned index) {
    return index < getCategoryCount() ? categoryOf(self(this).sizes[index]) : None;
}

SlangInt TypeLayoutReflection::getBindingRangeCount() {
    return std::ssize(rangesOf(this));
}

BindingType TypeLayoutReflection::getBindingRangeType(SlangInt index) {
    const Type* type = rangeAt(this, index).type;
    return type ? bindingTypeOf(*type) : BindingType::Unknown;
}

SlangInt TypeLayoutReflection::getBindingRangeBindingCount(SlangInt index) {
    return rangeAt(this, index).count;
}
TypeLayoutReflection* TypeLayoutReflection::getBindingRangeLeafTypeLayout(SlangInt index) {
    return viewOf<TypeLayoutReflection>(rangeAt(this, index).type);
}
VariableReflection* TypeLayoutReflection::getBindingRangeLeafVariable(SlangInt index) {
    return viewOf<VariableReflection>(rangeAt(this, index).variable);
}

VariableReflection* VariableLayoutReflection::getVariable() {
    return viewOf<VariableReflection>(this);
}
TypeLayoutReflection* VariableLayoutReflection::getTypeLayout() {
    return viewOf<TypeLayoutReflection>(&self(this).type);
}
size_t VariableLayoutReflection::getOffset(ParameterCategory category) {
    return findIn(self(this).bindings, category).index;
}
size_t VariableLayoutReflection::getBindingSpace(ParameterCategory category) {
    return findIn(self(this).bindings, category).space;
}
const char* VariableLayoutReflection::getSemanticName() {
    return textOrNull(self(this).semantic);
}
size_t VariableLayoutReflection::getSemanticIndex() {
    return self(this).semanticIndex;
}
SlangStage VariableLayoutReflection::getStage() {
    return findStage(self(this).stage);
}

} // namespace slang
