// What SPIR-V's grammar says about opcodes and enumerants, from tables generated at build time.
#pragma once

#include "generated/spirv_enums.h"
#include "grammar/op.h"
#include "support/name.h"

#include <optional>
#include <span>

namespace argot::spv {

/// SPIR-V versions are written as ten times the major number plus the minor.
using Version = uint8_t;
constexpr Version neverInCore = 0xFF;

enum class Quantifier : uint8_t { One, Optional, Many };

struct OperandInfo {
    OperandKind kind;
    Quantifier quantifier;
};

/// The part that opcodes and enumerants share. Lists are ranges of tables, so that nothing needs relocation.
struct Entry {
    uint32_t value;
    uint32_t nameOffset;
    uint16_t firstOperand;
    uint16_t firstCapability;
    uint16_t firstExtension;
    uint8_t operandCount;
    uint8_t capabilityCount;
    uint8_t extensionCount;
    Version version;
    bool hasType;
    bool hasResult;

    std::string_view name() const;
    /// Of an opcode, those after its type and result; of an enumerant, the parameters that follow it.
    std::span<const OperandInfo> operands() const;
    /// Any one of these enables it. Of a capability, those that it implies.
    std::span<const Capability> capabilities() const;
    /// Any one of these provides it before `version`.
    std::string_view extension(size_t index) const;
};

const Entry* findEntry(Op op);
const Entry* findEntry(OperandKind kind, uint32_t value);
/// An opcode by a name such as "OpLoad".
const Entry* findOpcode(NameKey name);
const Entry* findEnumerant(OperandKind kind, NameKey name);

bool isValueEnum(OperandKind kind);
bool isBitEnum(OperandKind kind);
std::string_view nameOf(Op op);

/// Yields the kind of each operand of an instruction in turn.
class OperandCursor {
public:
    explicit OperandCursor(const Entry& opcode) : remaining_(opcode.operands()) {}
    /// Nothing once the grammar allows no more.
    std::optional<OperandKind> next();
    /// Makes the parameters of an enumerant the next operands, after any that are already pending.
    void expectParameters(const Entry& enumerant);
    /// Calls `visit` with each enumerant that `value` holds, and expects their parameters.
    template <class Visit>
    void takeEnum(OperandKind kind, uint32_t value, Visit visit) {
        do {
            const uint32_t part = isBitEnum(kind) ? value & (0 - value) : value;
            if (const Entry* enumerant = findEntry(kind, part)) {
                expectParameters(*enumerant);
                visit(*enumerant);
            }
            value -= part;
        } while (value != 0);
    }
    bool needsMore() const;

private:
    static constexpr size_t pendingLimit = 32;
    std::span<const OperandInfo> remaining_;
    OperandKind pending_[pendingLimit]{};
    uint8_t pendingBegin_ = 0;
    uint8_t pendingEnd_ = 0;
};

} // namespace argot::spv
