// Views of a program's types and layouts. Each lives as long as the component that it came from. Include slang.h.
#pragma once

#include "slang-options.h"

#define SLANG_UNBOUNDED_SIZE (~size_t(0))

enum SlangResourceShape : unsigned {
    SLANG_RESOURCE_NONE,
    SLANG_TEXTURE_1D,
    SLANG_TEXTURE_2D,
    SLANG_TEXTURE_3D,
    SLANG_TEXTURE_CUBE,
    SLANG_TEXTURE_BUFFER,
    SLANG_STRUCTURED_BUFFER,
    SLANG_BYTE_ADDRESS_BUFFER,
    SLANG_RESOURCE_UNKNOWN,
    SLANG_ACCELERATION_STRUCTURE,
    SLANG_TEXTURE_SUBPASS,
    SLANG_RESOURCE_BASE_SHAPE_MASK = 0x0F,
    SLANG_RESOURCE_EXT_SHAPE_MASK = 0x1F0,
    SLANG_TEXTURE_ARRAY_FLAG = 0x40,
    SLANG_TEXTURE_MULTISAMPLE_FLAG = 0x80,
    SLANG_TEXTURE_COMBINED_FLAG = 0x100,
    SLANG_TEXTURE_1D_ARRAY = 0x41,
    SLANG_TEXTURE_2D_ARRAY = 0x42,
    SLANG_TEXTURE_CUBE_ARRAY = 0x44,
    SLANG_TEXTURE_2D_MULTISAMPLE = 0x82,
    SLANG_TEXTURE_2D_MULTISAMPLE_ARRAY = 0xC2,
    SLANG_TEXTURE_SUBPASS_MULTISAMPLE = 0x8A,
};

enum SlangResourceAccess : unsigned {
    SLANG_RESOURCE_ACCESS_NONE,
    SLANG_RESOURCE_ACCESS_READ,
    SLANG_RESOURCE_ACCESS_READ_WRITE,
    SLANG_RESOURCE_ACCESS_RASTER_ORDERED,
    SLANG_RESOURCE_ACCESS_APPEND,
    SLANG_RESOURCE_ACCESS_CONSUME,
    SLANG_RESOURCE_ACCESS_WRITE,
};

// Each category has a name in C and one in C++.
// clang-format off
#define ARGOT_SLANG_CATEGORIES(X) \
    X(NONE, None) \
    X(MIXED, Mixed) \
    X(CONSTANT_BUFFER, ConstantBuffer) \
    X(SHADER_RESOURCE, ShaderResource) \
    X(UNORDERED_ACCESS, UnorderedAccess) \
    X(VARYING_INPUT, VaryingInput) \
    X(VARYING_OUTPUT, VaryingOutput) \
    X(SAMPLER_STATE, SamplerState) \
    X(UNIFORM, Uniform) \
    X(DESCRIPTOR_TABLE_SLOT, DescriptorTableSlot) \
    X(SPECIALIZATION_CONSTANT, SpecializationConstant) \
    X(PUSH_CONSTANT_BUFFER, PushConstantBuffer) \
    X(REGISTER_SPACE, RegisterSpace) \
    X(GENERIC, GenericResource) \
    X(RAY_PAYLOAD, RayPayload) \
    X(HIT_ATTRIBUTES, HitAttributes) \
    X(CALLABLE_PAYLOAD, CallablePayload) \
    X(SHADER_RECORD, ShaderRecord) \
    X(EXISTENTIAL_TYPE_PARAM, ExistentialTypeParam) \
    X(EXISTENTIAL_OBJECT_PARAM, ExistentialObjectParam) \
    X(SUB_ELEMENT_REGISTER_SPACE, SubElementRegisterSpace) \
    X(SUBPASS, InputAttachmentIndex)
// clang-format on
#define ARGOT_SLANG_C_CATEGORY(c, cpp) SLANG_PARAMETER_CATEGORY_##c,
#define ARGOT_SLANG_CPP_CATEGORY(c, cpp) cpp,

enum SlangParameterCategory : unsigned { ARGOT_SLANG_CATEGORIES(ARGOT_SLANG_C_CATEGORY) };

namespace slang {

enum ParameterCategory : unsigned { ARGOT_SLANG_CATEGORIES(ARGOT_SLANG_CPP_CATEGORY) };

enum class BindingType : uint32_t {
    Unknown,
    Sampler,
    Texture,
    ConstantBuffer,
    ParameterBlock,
    TypedBuffer,
    RawBuffer,
    CombinedTextureSampler,
    InputRenderTarget,
    InlineUniformData,
    RayTracingAccelerationStructure,
    VaryingInput,
    VaryingOutput,
    ExistentialValue,
    PushConstant,
    MutableFlag = 0x100,
    MutableTexture = Texture | MutableFlag,
    MutableTypedBuffer = TypedBuffer | MutableFlag,
    MutableRawBuffer = RawBuffer | MutableFlag,
    BaseMask = 0xFF,
    ExtMask = 0xFF00,
};

struct VariableLayoutReflection;
struct VariableReflection;

struct SLANG_API Attribute {
    const char* getName();
    uint32_t getArgumentCount();
    SlangResult getArgumentValueInt(uint32_t index, int* value);
    SlangResult getArgumentValueFloat(uint32_t index, float* value);
    const char* getArgumentValueString(uint32_t index, size_t* size);
};
using UserAttribute = Attribute;

struct SLANG_API TypeReflection {
    enum class Kind {
        None,
        Struct,
        Array,
        Matrix,
        Vector,
        Scalar,
        ConstantBuffer,
        Resource,
        SamplerState,
        TextureBuffer,
        ShaderStorageBuffer,
        ParameterBlock,
        GenericTypeParameter,
        Interface,
        OutputStream,
        MeshOutput,
        Specialized,
        Feedback,
        Pointer,
        DynamicResource,
        Enum,
    };
    enum ScalarType : unsigned {
        None,
        Void,
        Bool,
        Int32,
        UInt32,
        Int64,
        UInt64,
        Float16,
        Float32,
        Float64,
        Int8,
        UInt8,
        Int16,
        UInt16,
        IntPtr,
        UIntPtr,
        BFloat16,
        FloatE4M3,
        FloatE5M2,
    };

    Kind getKind();
    const char* getName();
    SlangResult getFullName(ISlangBlob** name);
    unsigned getFieldCount();
    VariableReflection* getFieldByIndex(unsigned index);
    bool isArray() { return getKind() == Kind::Array; }
    TypeReflection* unwrapArray() { return isArray() ? getElementType()->unwrapArray() : this; }
    size_t getElementCount();
    size_t getTotalArrayElementCount();
    TypeReflection* getElementType();
    unsigned getRowCount();
    unsigned getColumnCount();
    ScalarType getScalarType();
    TypeReflection* getResourceResultType();
    SlangResourceShape getResourceShape();
    SlangResourceAccess getResourceAccess();
    unsigned getUserAttributeCount();
    Attribute* getUserAttributeByIndex(unsigned index);
    Attribute* findUserAttributeByName(const char* name);
};

struct SLANG_API TypeLayoutReflection {
    TypeReflection* getType();
    TypeReflection::Kind getKind() { return getType()->getKind(); }
    const char* getName() { return getType()->getName(); }
    bool isArray() { return getType()->isArray(); }
    size_t getElementCount() { return getType()->getElementCount(); }
    size_t getTotalArrayElementCount() { return getType()->getTotalArrayElementCount(); }
    unsigned getRowCount() { return getType()->getRowCount(); }
    unsigned getColumnCount() { return getType()->getColumnCount(); }
    TypeReflection::ScalarType getScalarType() { return getType()->getScalarType(); }
    TypeReflection* getResourceResultType() { return getType()->getResourceResultType(); }
    SlangResourceShape getResourceShape() { return getType()->getResourceShape(); }
    SlangResourceAccess getResourceAccess() { return getType()->getResourceAccess(); }
    unsigned getFieldCount() { return getType()->getFieldCount(); }

    size_t getSize(ParameterCategory category = Uniform);
    size_t getStride(ParameterCategory category = Uniform);
    int32_t getAlignment(ParameterCategory category = Uniform);
    size_t getSize(SlangParameterCategory category) { return getSize(ParameterCategory(category)); }
    size_t getStride(SlangParameterCategory category) { return getStride(ParameterCategory(category)); }
    int32_t getAlignment(SlangParameterCategory category) { return getAlignment(ParameterCategory(category)); }
    size_t getElementStride(SlangParameterCategory category);
    SlangMatrixLayoutMode getMatrixLayoutMode();

    VariableLayoutReflection* getFieldByIndex(unsigned index);
    SlangInt findFieldIndexByName(const char* begin, const char* end = nullptr);
    TypeLayoutReflection* unwrapArray() { return isArray() ? getElementTypeLayout()->unwrapArray() : this; }
    TypeLayoutReflection* getElementTypeLayout();
    VariableLayoutReflection* getElementVarLayout();
    VariableLayoutReflection* getContainerVarLayout();

    ParameterCategory getParameterCategory();
    unsigned getCategoryCount();
    ParameterCategory getCategoryByIndex(unsigned index);

    /// A range for each resource, constant buffer and parameter block in the type, but none for what those contain.
    SlangInt getBindingRangeCount();
    BindingType getBindingRangeType(SlangInt index);
    SlangInt getBindingRangeBindingCount(SlangInt index);
    TypeLayoutReflection* getBindingRangeLeafTypeLayout(SlangInt index);
    VariableReflection* getBindingRangeLeafVariable(SlangInt index);
};

struct SLANG_API VariableReflection {
    const char* getName();
    TypeReflection* getType();
    unsigned getUserAttributeCount();
    Attribute* getUserAttributeByIndex(unsigned index);
};

struct SLANG_API VariableLayoutReflection {
    VariableReflection* getVariable();
    const char* getName() { return getVariable()->getName(); }
    TypeReflection* getType() { return getVariable()->getType(); }
    TypeLayoutReflection* getTypeLayout();
    ParameterCategory getCategory() { return getTypeLayout()->getParameterCategory(); }
    unsigned getCategoryCount() { return getTypeLayout()->getCategoryCount(); }
    ParameterCategory getCategoryByIndex(unsigned index) { return getTypeLayout()->getCategoryByIndex(index); }

    size_t getOffset(ParameterCategory category = Uniform);
    size_t getBindingSpace(ParameterCategory category);
    size_t getOffset(SlangParameterCategory category) { return getOffset(ParameterCategory(category)); }
    size_t getBindingSpace(SlangParameterCategory category) { return getBindingSpace(ParameterCategory(category)); }
    unsigned getBindingIndex() { return static_cast<unsigned>(getOffset(getCategory())); }
    unsigned getBindingSpace() { return static_cast<unsigned>(getBindingSpace(getCategory())); }

    const char* getSemanticName();
    size_t getSemanticIndex();
    SlangStage getStage();
};

struct SLANG_API FunctionReflection {
    const char* getName();
};

struct SLANG_API EntryPointReflection {
    const char* getName();
    const char* getNameOverride() { return getName(); }
    SlangStage getStage();
    unsigned getParameterCount();
    VariableLayoutReflection* getParameterByIndex(unsigned index);
    VariableLayoutReflection* getVarLayout();
    TypeLayoutReflection* getTypeLayout() { return getVarLayout()->getTypeLayout(); }
    VariableLayoutReflection* getResultVarLayout();
    void getComputeThreadGroupSize(SlangUInt axisCount, SlangUInt* sizes);
    bool usesAnySampleRateInput();
    bool hasDefaultConstantBuffer();
};
using EntryPointLayout = EntryPointReflection;

struct SLANG_API ShaderReflection {
    unsigned getParameterCount();
    VariableLayoutReflection* getParameterByIndex(unsigned index);
    VariableLayoutReflection* getGlobalParamsVarLayout();
    TypeLayoutReflection* getGlobalParamsTypeLayout() { return getGlobalParamsVarLayout()->getTypeLayout(); }
    SlangUInt getGlobalConstantBufferBinding();
    size_t getGlobalConstantBufferSize();
    SlangInt getBindlessSpaceIndex();
    SlangUInt getEntryPointCount();
    EntryPointReflection* getEntryPointByIndex(SlangUInt index);
    EntryPointReflection* findEntryPointByName(const char* name);
    TypeReflection* findTypeByName(const char* name);
    /// As in a constant buffer.
    TypeLayoutReflection* getTypeLayout(TypeReflection* type);
    SlangResult toJson(ISlangBlob** json);
};
using ProgramLayout = ShaderReflection;

} // namespace slang
