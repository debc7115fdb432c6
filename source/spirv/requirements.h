// Infers the capabilities, extensions and version that instructions need: from SPIR-V's grammar, and from the few
// rules that depend on types.
#pragma once

#include "ir/module.h"

#include <bitset>

namespace argot::spirv {

class Requirements {
public:
    explicit Requirements(const ir::Module& module);

    /// Takes a type, constant, variable or instruction.
    void add(const ir::Inst& inst);
    /// Takes an instruction that is given as its opcode and the operands from position `first` on.
    void addOperands(Op op, ir::Insts operands, size_t first = 0);
    template <class Enum>
    void require(spv::OperandKind kind, Enum value) {
        if (const spv::Entry* entry = spv::findEntry(kind, static_cast<uint32_t>(value))) require(*entry);
    }
    void require(spv::Capability capability);
    /// Chooses where one of several capabilities would do. Nothing may be added after it.
    void finish();

    Set<spv::Capability> capabilities;
    Set<std::string_view> extensions;
    spv::Version version;

private:
    void require(const spv::Entry& entry);
    void requireExtension(const spv::Entry& entry);
    void addType(const ir::Inst& type);
    void addPointer(const ir::Inst& pointer);
    void addAtomic(const ir::Inst& inst);
    void addNonUniform(const ir::Inst& inst);
    void addTypesBehindPointers(const ir::Inst& type);
    void addNarrowUses(const ir::Inst& inst);
    bool has(spv::Capability capability) const;

    const ir::Module& module_;
    static constexpr size_t opcodeLimit = 1 << 13;
    std::bitset<opcodeLimit> seenOpcodes_;
    std::bitset<opcodeLimit> hasEnumOperands_;
    Set<const spv::Entry*> choices_;
    Set<const ir::Inst*> searchedTypes_;
    /// Flags of narrow types: those that occur at all, that are computed with, and that lie in buffers.
    uint16_t declared_ = 0;
    uint16_t computed_ = 0;
    uint16_t stored_ = 0;
};

} // namespace argot::spirv
