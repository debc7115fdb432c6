// What a program expects of the application: its parameters with their types and bindings, and its entry points.
// Set `Request::reflect` and read `Result::reflection`. docs/reflection.md is the manual.
#pragma once

#include "argot/export.h"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace argot::reflection {

/// What a variable takes some of.
enum class Category : uint8_t {
    /// These four stand in for `DescriptorTableSlot` where a shift applies to their class of register.
    ConstantBuffer,
    ShaderResource,
    UnorderedAccess,
    SamplerState,
    VaryingInput,
    VaryingOutput,
    DescriptorTableSlot, ///< Bindings in a descriptor set.
    SpecializationConstant,
    PushConstantBuffer,
    ShaderRecord,
    SubElementRegisterSpace, ///< Whole descriptor sets, for parameter blocks.
    InputAttachmentIndex,
    RayPayload,
    HitAttributes,
    CallablePayload,
    Generic, ///< Fields whose type is a `GenericTypeParameter`.
    Uniform, ///< Bytes.
};

/// The size of an array that has none.
constexpr uint64_t unbounded = ~uint64_t{0};

struct Binding {
    Category category = Category::Uniform;
    /// A binding, set, location or byte offset. That of a field counts from the start of its struct.
    uint64_t index = 0;
    uint64_t count = 1;
    uint32_t space = 0;     ///< The descriptor set.
    bool isWritten = false; ///< Whether the source chose it.
};

struct Attribute {
    struct Argument {
        enum class Kind : uint8_t { Integer, Float, String };
        Kind kind = Kind::Integer;
        int64_t integer = 0;
        double real = 0;
        std::string text;
    };
    std::string name;
    std::vector<Argument> arguments;
};

struct Variable;

struct Type {
    enum class Kind : uint8_t {
        None,
        Scalar,
        Vector,
        Matrix,
        Array,
        Struct,
        Pointer,
        Interface,
        Resource,
        SamplerState,
        ConstantBuffer,
        ParameterBlock,
        OutputStream,
        GenericTypeParameter, ///< A `type_param` without a value.
    };
    enum class Scalar : uint8_t {
        Bool,
        Int8,
        Int16,
        Int32,
        Int64,
        UInt8,
        UInt16,
        UInt32,
        UInt64,
        Float16,
        Float32,
        Float64,
        BFloat16,
        FloatE4M3,
        FloatE5M2,
        FloatE2M1,
        FloatE2M3,
        FloatE3M2,
        FloatUE8M0,
    };
    enum class Shape : uint8_t {
        Unknown,
        Texture1D,
        Texture2D,
        Texture3D,
        TextureCube,
        TextureBuffer,
        SubpassInput,
        StructuredBuffer,
        ByteAddressBuffer,
        AccelerationStructure,
    };
    enum class Access : uint8_t { Read, ReadWrite, RasterOrdered, Append, Consume, Write };

    Kind kind = Kind::None;
    /// Of a struct or an interface; of a pointer, that of what it points to.
    std::string name;
    std::string fullName;            ///< As a shader would write it.
    Scalar scalar = Scalar::Float32; ///< Also of a vector or matrix.
    uint64_t elementCount = 0;       ///< Of a vector or array; 0 if it is unsized.
    uint32_t rowCount = 0;
    uint32_t columnCount = 0;
    bool isColumnMajor = false;

    Shape shape = Shape::Unknown;
    Access access = Access::Read;
    bool isArrayed = false;
    bool isMultisampled = false;
    bool isCombined = false; ///< With a sampler.

    /// How much of each category it takes, in `count`.
    std::vector<Binding> sizes;
    uint32_t alignment = 1;
    /// In bytes, between the elements of an array or a structured buffer, or the vectors of a matrix.
    uint64_t stride = 0;

    /// The fields of a struct. Anything else has at most one, without a name: its element, or a resource's texel. The
    /// bindings of the element of a constant buffer or parameter block follow those of `container`.
    std::vector<Variable> members;
    /// What a constant buffer or parameter block itself takes.
    std::vector<Binding> container;
    std::vector<Attribute> attributes;

    ARGOT_API const Type* element() const;
    ARGOT_API uint64_t size(Category category = Category::Uniform) const;
};

struct Variable {
    std::string name;
    Type type;
    std::vector<Binding> bindings;
    std::string semantic; ///< In capitals, without its index.
    uint32_t semanticIndex = 0;
    std::string stage; ///< Of a varying.
    std::string format;
    std::vector<Attribute> attributes;

    ARGOT_API const Binding* find(Category category) const;
};

struct EntryPoint {
    std::string name;
    std::string nameInModule;
    std::string stage;
    /// Its varying and uniform parameters in order. Bindings are absolute.
    std::vector<Variable> parameters;
    std::optional<Variable> result;
    /// What holds the plain data of its uniform parameters, if they have any.
    std::optional<Binding> uniformBuffer;
    uint64_t uniformSize = 0;
    /// With specialization constants at their defaults; zeros in a stage without workgroups.
    std::array<uint32_t, 3> threadGroupSize{};
    bool usesSampleRate = false;
    std::vector<Attribute> attributes;
};

struct Program {
    /// Bindings are absolute.
    std::vector<Variable> parameters;
    /// What holds the plain data of the global parameters, if they have any.
    std::optional<Binding> uniformBuffer;
    uint64_t uniformSize = 0;
    std::vector<EntryPoint> entryPoints;
    uint32_t bindlessSet = 0;
    /// One for each of `Request::reflectedTypes`, laid out as in a constant buffer; of kind `None` if it is not found.
    std::vector<Type> types;
};

/// In the schema of Slang's `-reflection-json`.
ARGOT_API std::string toJson(const Program& program);
/// The same in pieces, so that the text need not fit in memory.
ARGOT_API void writeJson(const Program& program, const std::function<void(std::string_view)>& write);

} // namespace argot::reflection
