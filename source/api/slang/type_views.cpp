// TypeReflection, VariableReflection and Attribute.
#include "views.h"

namespace slang {
namespace {

using namespace argot::compatibility;
using argot::reflection::Type;
using argot::reflection::Variable;
using Argument = argot::reflection::Attribute::Argument;

const Type& self(TypeReflection* view) {
    return valueOf<Type>(view);
}
const Variable& self(VariableReflection* view) {
    return valueOf<Variable>(view);
}
const argot::reflection::Attribute& self(Attribute* view) {
    return valueOf<argot::reflection::Attribute>(view);
}

const Argument* findArgument(Attribute* attribute, uint32_t index, Argument::Kind kind) {
    const std::vector<Argument>& arguments = self(attribute).arguments;
    return index < arguments.size() && arguments[index].kind == kind ? &arguments[index] : nullptr;
}

bool isNumeric(const Type& type) {
    return type.kind == Type::Kind::Scalar || type.kind == Type::Kind::Vector || type.kind == Type::Kind::Matrix;
}

} // namespace

const char* Attribute::getName() {
    return self(this).name.c_str();
}
uint32_t Attribute::getArgumentCount() {
    return static_cast<uint32_t>(self(this).arguments.size());
}

SlangResult Attribute::getArgumentValueInt(uint32_t index, int* value) {
    const Argument* argument = findArgument(this, index, Argument::Kind::Integer);
    if (argument) *value = static_cast<int>(argument->integer);
    return argument ? SLANG_OK : SLANG_E_INVALID_ARG;
}

SlangResult Attribute::getArgumentValueFloat(uint32_t index, float* value) {
    const Argument* argument = findArgument(this, index, Argument::Kind::Float);
    if (argument) *value = static_cast<float>(argument->real);
    return argument ? SLANG_OK : SLANG_E_INVALID_ARG;
}

const char* Attribute::getArgumentValueString(uint32_t index, size_t* size) {
    const Argument* argument = findArgument(this, index, Argument::Kind::String);
    if (argument && size) *size = argument->text.size();
    return argument ? argument->text.c_str() : nullptr;
}

TypeReflection::Kind TypeReflection::getKind() {
    switch (self(this).kind) {
    case Type::Kind::None: break;
    case Type::Kind::Scalar: return Kind::Scalar;
    case Type::Kind::Vector: return Kind::Vector;
    case Type::Kind::Matrix: return Kind::Matrix;
    case Type::Kind::Array: return Kind::Array;
    case Type::Kind::Struct: return Kind::Struct;
    case Type::Kind::Pointer: return Kind::Pointer;
    case Type::Kind::Interface: return Kind::Interface;
    case Type::Kind::Resource: return Kind::Resource;
    case Type::Kind::SamplerState: return Kind::SamplerState;
    case Type::Kind::ConstantBuffer: return Kind::ConstantBuffer;
    case Type::Kind::ParameterBlock: return Kind::ParameterBlock;
    case Type::Kind::OutputStream: return Kind::OutputStream;
    case Type::Kind::GenericTypeParameter: return Kind::GenericTypeParameter;
    }
    return Kind::None;
}

const char* TypeReflection::getName() {
    return textOrNull(self(this).name);
}

SlangResult TypeReflection::getFullName(ISlangBlob** name) {
    return handOver(newBlob(self(this).fullName), name);
}
unsigned TypeReflection::getFieldCount() {
    return getKind() == Kind::Struct ? static_cast<unsigned>(self(this).members.size()) : 0;
}
VariableReflection* TypeReflection::getFieldByIndex(unsigned index) {
    return index < getFieldCount() ? viewAt<VariableReflection>(self(this).members, index) : nullptr;
}
size_t TypeReflection::getElementCount() {
    return self(this).elementCount;
}

size_t TypeReflection::getTotalArrayElementCount() {
    size_t total = isArray();
    for (TypeReflection* type = this; type->isArray(); type = type->getElementType()) total *= type->getElementCount();
    return total;
}

TypeReflection* TypeReflection::getElementType() {
    const Type& type = self(this);
    return type.kind == Type::Kind::Struct || type.members.empty() ? nullptr
                                                                   : viewOf<TypeReflection>(&type.members[0].type);
}

unsigned TypeReflection::getRowCount() {
    return getKind() == Kind::Matrix ? self(this).rowCount : isNumeric(self(this));
}

unsigned TypeReflection::getColumnCount() {
    if (getKind() == Kind::Vector) return static_cast<unsigned>(self(this).elementCount);
    return getKind() == Kind::Matrix ? self(this).columnCount : isNumeric(self(this));
}

TypeReflection::ScalarType TypeReflection::getScalarType() {
    constexpr ScalarType inOurOrder[] = {Bool,   Int8,    Int16,   Int32,   Int64,    UInt8,     UInt16,   UInt32,
                                         UInt64, Float16, Float32, Float64, BFloat16, FloatE4M3, FloatE5M2};
    const auto index = static_cast<size_t>(self(this).scalar);
    return isNumeric(self(this)) && index < std::size(inOurOrder) ? inOurOrder[index] : None;
}

TypeReflection* TypeReflection::getResourceResultType() {
    return unwrapArray()->getKind() == Kind::Resource ? unwrapArray()->getElementType() : nullptr;
}

SlangResourceShape TypeReflection::getResourceShape() {
    constexpr unsigned inOurOrder[] = {SLANG_RESOURCE_UNKNOWN,    SLANG_TEXTURE_1D,
                                       SLANG_TEXTURE_2D,          SLANG_TEXTURE_3D,
                                       SLANG_TEXTURE_CUBE,        SLANG_TEXTURE_BUFFER,
                                       SLANG_TEXTURE_SUBPASS,     SLANG_STRUCTURED_BUFFER,
                                       SLANG_BYTE_ADDRESS_BUFFER, SLANG_ACCELERATION_STRUCTURE};
    const Type& type = self(unwrapArray());
    if (type.kind != Type::Kind::Resource) return SLANG_RESOURCE_NONE;
    return SlangResourceShape(inOurOrder[static_cast<size_t>(type.shape)] | type.isArrayed * SLANG_TEXTURE_ARRAY_FLAG |
                              type.isMultisampled * SLANG_TEXTURE_MULTISAMPLE_FLAG |
                              type.isCombined * SLANG_TEXTURE_COMBINED_FLAG);
}

SlangResourceAccess TypeReflection::getResourceAccess() {
    const Type& type = self(unwrapArray());
    if (type.kind != Type::Kind::Resource) return SLANG_RESOURCE_ACCESS_NONE;
    return SlangResourceAccess(SLANG_RESOURCE_ACCESS_READ + static_cast<unsigned>(type.access));
}

unsigned TypeReflection::getUserAttributeCount() {
    return static_cast<unsigned>(self(this).attributes.size());
}
Attribute* TypeReflection::getUserAttributeByIndex(unsigned index) {
    return viewAt<Attribute>(self(this).attributes, index);
}

Attribute* TypeReflection::findUserAttributeByName(const char* name) {
    for (const argot::reflection::Attribute& attribute : self(this).attributes)
        if (attribute.name == textOf(name)) return viewOf<Attribute>(&attribute);
    return nullptr;
}

const char* VariableReflection::getName() {
    return textOrNull(self(this).name);
}
TypeReflection* VariableReflection::getType() {
    return viewOf<TypeReflection>(&self(this).type);
}
unsigned VariableReflection::getUserAttributeCount() {
    return static_cast<unsigned>(self(this).attributes.size());
}
Attribute* VariableReflection::getUserAttributeByIndex(unsigned index) {
    return viewAt<Attribute>(self(this).attributes, index);
}

} // namespace slang
