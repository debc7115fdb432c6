#include "grammar/grammar.h"

#include <algorithm>

namespace argot::spv {
namespace {

enum class Category : uint8_t { Other, ValueEnum, BitEnum };

/// A kind's entries, sorted by value, and their names with aliases, sorted by key.
struct KindInfo {
    Category category;
    uint16_t firstEntry, entryCount;
    uint16_t firstName, nameCount;
};

struct NamedEntry {
    uint64_t key;
    uint16_t entry;
};

#include "generated/spirv_tables.inc"

const KindInfo& infoOf(OperandKind kind) {
    return kindTable[static_cast<size_t>(kind)];
}

} // namespace

std::string_view Entry::name() const {
    return textTable + nameOffset;
}
std::span<const OperandInfo> Entry::operands() const {
    return {operandTable + firstOperand, operandCount};
}
std::span<const Capability> Entry::capabilities() const {
    return {capabilityTable + firstCapability, capabilityCount};
}
std::string_view Entry::extension(size_t index) const {
    return textTable + extensionTable[firstExtension + index];
}

const Entry* findEntry(OperandKind kind, uint32_t value) {
    const std::span entries(entryTable + infoOf(kind).firstEntry, infoOf(kind).entryCount);
    const auto found =
        std::partition_point(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.value < value; });
    return found != entries.end() && found->value == value ? &*found : nullptr;
}

const Entry* findEntry(Op op) {
    return findEntry(OperandKind::Opcode, static_cast<uint32_t>(op));
}

const Entry* findEnumerant(OperandKind kind, NameKey name) {
    const auto key = static_cast<uint64_t>(name);
    const std::span names(nameTable + infoOf(kind).firstName, infoOf(kind).nameCount);
    const auto found =
        std::partition_point(names.begin(), names.end(), [&](const NamedEntry& entry) { return entry.key < key; });
    return found != names.end() && found->key == key ? &entryTable[found->entry] : nullptr;
}

const Entry* findOpcode(NameKey name) {
    return findEnumerant(OperandKind::Opcode, name);
}

bool isValueEnum(OperandKind kind) {
    return infoOf(kind).category == Category::ValueEnum;
}
bool isBitEnum(OperandKind kind) {
    return infoOf(kind).category == Category::BitEnum;
}

std::string_view nameOf(Op op) {
    switch (op) {
#define ARGOT_OP(name, effect)                                                                                         \
    case Op::name:                                                                                                     \
        return #name;
#include "grammar/own_opcodes.def"
#undef ARGOT_OP
    default: break;
    }
    const Entry* entry = findEntry(op);
    return entry ? entry->name().substr(2) : "Unknown";
}

std::optional<OperandKind> OperandCursor::next() {
    if (pendingBegin_ != pendingEnd_) return pending_[pendingBegin_++];
    pendingBegin_ = pendingEnd_ = 0;
    if (remaining_.empty()) return std::nullopt;
    const OperandInfo operand = remaining_.front();
    if (operand.quantifier != Quantifier::Many) remaining_ = remaining_.subspan(1);
    return operand.kind;
}

void OperandCursor::expectParameters(const Entry& enumerant) {
    for (const OperandInfo& parameter : enumerant.operands())
        if (pendingEnd_ < pendingLimit) pending_[pendingEnd_++] = parameter.kind;
}

bool OperandCursor::needsMore() const {
    return pendingBegin_ != pendingEnd_ || (!remaining_.empty() && remaining_.front().quantifier == Quantifier::One);
}

} // namespace argot::spv
