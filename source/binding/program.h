// A linked program: its entry points, and the sets and bindings of its parameters. Code generation and reflection both
// read this one answer.
#pragma once

#include "layout/rules.h"
#include "sema/context.h"
#include "support/stage.h"

namespace argot::binding {

using sema::Type;

struct Slot {
    uint32_t set = 0;
    uint32_t binding = 0;
};

/// The classes of Direct3D registers, `b`, `t`, `u` and `s`, which matter only where a shift applies to them.
enum class RegisterClass : uint8_t { ConstantBuffer, ShaderResource, UnorderedAccess, Sampler, Unshifted };

struct Shift {
    char letter;
    uint32_t amount;
    std::optional<uint32_t> space;
};

struct Options {
    /// In place of each kind of memory's own rules.
    std::optional<layout::Rules> uniformRules;
    std::optional<layout::Rules> storageRules;
    std::optional<layout::Rules> pointerRules;
    std::optional<layout::Rules> byteAddressRules;
    bool keepsEntryPointNames = false;
    std::vector<Shift> shifts;
    std::optional<Slot> globalsSlot;
    uint32_t bindlessSet = 0;
};

enum class Memory : uint8_t { Uniform, Storage, PushConstant, ShaderRecord, Pointer };

/// A shader parameter, or a part of one.
struct Parameter {
    enum Kind : uint8_t {
        Data,     ///< Free of resources. It lies in the memory of the nearest `Group` around it.
        Resource, ///< One descriptor, for all the elements of the arrays around it.
        Struct,   ///< Has resources; a child for each field.
        Array,    ///< Has resources; one child for every element.
        Group,    ///< A constant buffer or parameter block; one child. Its descriptor exists if `hasMemory`.
    };
    Kind kind = Data;
    Memory memory = Memory::Uniform;
    layout::Rules rules = layout::Rules::Std140;
    bool hasMemory = false;
    bool isWritten = false; ///< Whether the source gives its set or binding.
    RegisterClass registerClass = RegisterClass::Unshifted;
    uint32_t set = 0;
    uint32_t binding = 0;
    Type type = nullptr;
    ast::Decl* decl = nullptr; ///< The variable or field that it is, or is an element of.
    const Parameter* parent = nullptr;
    std::span<Parameter> children;
};

struct StageInterface;

struct EntryPoint {
    const sema::Term* function = nullptr;
    Stage stage = Stage::Compute;
    Name name; ///< In the module.
    /// A group of one struct, whose fields are the function's uniform parameters.
    Parameter* uniforms = nullptr;
    const StageInterface* interface = nullptr; ///< Null in GLSL.
};

struct EntryPointRequest {
    std::string name;
    std::optional<Stage> stage;
    /// Null searches all the modules.
    const sema::Module* module = nullptr;
};

struct Program {
    Options options;
    /// The modules that were asked for, then those that they import.
    std::vector<sema::Module*> modules;
    std::vector<EntryPoint> entryPoints;
    /// A group of one struct, whose fields are the global parameters.
    Parameter* globals = nullptr;
    Map<const ast::Decl*, uint32_t> globalIndices;
    Map<const ast::Decl*, uint32_t> specializationIds;
    /// The set of the descriptor heaps, which no parameter uses.
    uint32_t bindlessSet = 0;
};

/// Without requests, the entry points are the functions marked `[shader(...)]`, or else `main`.
Program link(sema::Context& context, View<sema::Module*> modules, View<EntryPointRequest> requests,
             const Options& options);

/// A program whose only parameter has this type.
Program linkType(sema::Context& context, Type type, const Options& options);

/// The rules for a kind of memory whose type names `dataLayout`, which may be null.
layout::Rules rulesFor(const Options& options, Memory memory, Type dataLayout = nullptr);

struct BufferInfo {
    Memory memory;
    layout::Rules rules;
    Type contents;
    bool isWritable;
};
/// Reads `[__buffer(Uniform or Storage, layout)]` and the one field of a buffer type.
BufferInfo describeBuffer(sema::Context& context, const Options& options, Type buffer,
                          std::optional<Memory> memory = std::nullopt);

/// The index that is written on a subpass input, or on a struct or array around it.
std::optional<uint32_t> inputAttachmentOf(sema::Context& context, const Parameter& parameter);

/// Whether an entry point's parameter is bound by the application rather than fed by the pipeline.
bool isUniformParameter(sema::Context& context, const ast::VarDecl& parameter, Type type);

} // namespace argot::binding
