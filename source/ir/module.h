// An IR module, which owns its instructions and hash-conses its types and constants.
#pragma once

#include "ir/types.h"
#include "support/code_options.h"
#include "support/workspace.h"

#include <functional>

namespace argot::ir {

struct EntryPoint {
    Function* function;
    spv::ExecutionModel model;
    Name name;
    /// `ExecutionMode` and `ExecutionModeId` instructions without their first operand.
    InstList modes;
    /// Variables that belong to its interface even if nothing uses them.
    InstList interface;
};

class Module {
public:
    explicit Module(Workspace& owner) : workspace(owner) {}

    Workspace& workspace;
    Arena arena;
    spv::Version version = 15;
    /// What passes work on. The emitter writes only what an entry point reaches.
    std::vector<Function*> functions;
    std::vector<EntryPoint> entryPoints;
    /// Beyond those that the emitter infers.
    Set<spv::Capability> capabilities;
    Set<std::string_view> extensions;
    bool usesVulkanMemoryModel = false;
    /// Whether the shader spells out instructions, decorations or modes, which only the validator can vouch for.
    bool hasWrittenSpirv = false;
    CodeOptions options;
    /// Globals to write although no code names them, such as debug information.
    std::vector<Inst*> roots;
    /// The logical structs without members.
    std::vector<Struct*> emptyStructs;
    /// Of all functions, and of types.
    uint32_t features = 0;
    /// For the limits of inlining.
    size_t inlinedCount = 0;
    uint32_t inliningDepth = 0;
    /// For `ir/derivatives.h`. Lowering answers for the structs that have an origin.
    std::function<bool(const Struct&, size_t)> isDifferentiableMember;
    Map<const Inst*, Inst*> tangentTypes;

    template <class T = Inst>
    T* create(Op op, Inst* type, Insts operands = {}) {
        return createIn<T>(arena, op, type, operands);
    }
    void setOperands(Inst& inst, Insts operands) {
        inst.operandData = arena.copy(operands).data();
        inst.operandCount = static_cast<uint32_t>(operands.size());
    }
    /// The one global with these parts.
    Inst* intern(Op op, Inst* type, Insts operands, uint64_t value = 0);

    Inst* literal(uint32_t word);
    template <class Enum>
    requires std::is_enum_v<Enum> Inst* literal(Enum word) { return literal(static_cast<uint32_t>(word)); }
    Inst* text(Name name);
    /// An `OpString`.
    Inst* string(Name name);
    Inst* instructionSet(Name name) { return intern(Op::ExtInstImport, nullptr, {text(name)}); }

    Inst* voidType() { return intern(Op::TypeVoid, nullptr, {}); }
    Inst* stringType();
    Inst* scalarType(ScalarKind kind);
    Inst* boolType() { return scalarType(ScalarKind::Bool); }
    Inst* uintType() { return scalarType(ScalarKind::UInt32); }
    /// A count of 1 gives the element itself.
    Inst* vectorType(Inst* element, uint32_t count) {
        return count == 1 ? element : intern(Op::TypeVector, nullptr, {element, literal(count)});
    }
    /// A matrix type where SPIR-V has one, and otherwise an array.
    Inst* matrixType(Inst* vector, uint32_t count);
    /// A null count gives a runtime array, and a stride of 0 a logical one.
    Inst* arrayType(Inst* element, Inst* count, uint64_t stride = 0);
    Inst* pointerType(spv::StorageClass storage, Inst* pointee, uint64_t stride = 0) {
        return intern(Op::TypePointer, nullptr, {literal(storage), pointee}, stride);
    }
    /// A struct without members, so that a pointer in one of them can name it.
    Struct* declareStruct(Name name);
    void defineStruct(Struct& type, Insts memberTypes, View<Member> members = {});
    /// An anonymous logical struct, the same for the same members.
    Inst* tupleType(Insts memberTypes);
    /// The type of the same shape with another scalar.
    Inst* withScalar(Inst* type, ScalarKind kind);

    Inst* constant(Inst* scalarType, uint64_t value) { return intern(Op::Constant, scalarType, {}, value); }
    Inst* constant(ScalarKind kind, uint64_t value) { return constant(scalarType(kind), value); }
    Inst* uintConstant(uint32_t value) { return constant(uintType(), value); }
    Inst* boolConstant(bool value) { return constant(boolType(), value); }
    Inst* zero(Inst* type);
    Inst* undefined(Inst* type) { return intern(Op::Undef, type, {}); }

    Inst* createVariable(spv::StorageClass storage, Inst* pointee, Name name, Inst* initializer = nullptr);
    /// The one variable of a built-in in a storage class. Its type is that of the first request.
    Inst* builtIn(spv::BuiltIn which, spv::StorageClass storage, Inst* type);
    /// A function with an empty body, added to `functions`.
    Function* createFunction(Name name, Inst* resultType, Insts parameterTypes = {});
    Block* createBlock() { return create<Block>(Op::Block, nullptr); }
    Phi* addPhi(Join& join, Inst* type) { return addPhi(arena, join, type); }

    /// Attaches `OpDecorate`, `OpMemberDecorate`, `OpName` and the like, given without their first operand.
    void annotate(Inst& target, Op op, Insts operands);
    void decorate(Inst& target, spv::Decoration decoration, View<uint32_t> words = {});
    void setName(Inst& target, Name name) { annotate(target, Op::Name, {text(name)}); }
    Insts annotationsOf(const Inst& target) const;
    const Inst* findDecoration(const Inst& target, spv::Decoration decoration) const;

private:
    template <class T = Inst>
    T* createIn(Arena& place, Op op, Inst* type, Insts operands = {}) {
        T* inst = place.make<T>();
        inst->op = op;
        inst->type = type;
        inst->operandData = place.copy(operands).data();
        inst->operandCount = static_cast<uint32_t>(operands.size());
        return inst;
    }
    Phi* addPhi(Arena& place, Join& join, Inst* type);

    /// Globals and the heads of functions stand apart, so that the instructions of a body are next to one another.
    Arena globalArena_;
    bool hasPushConstants_ = false;
    InternTable<Inst> globals_;
    Inst* smallLiterals_[16]{};
    Inst* scalarTypes_[scalarKindCount]{};
    Map<NameKey, Inst*> texts_;
    Map<const Inst*, Inst*> tuples_;
    Map<std::pair<spv::BuiltIn, spv::StorageClass>, Inst*> builtIns_;
    Map<const Inst*, List<Inst*>> annotations_;
};

} // namespace argot::ir
