// An access through a physical pointer must state its alignment. Cooperative types need Vulkan's memory model, which
// has no `Coherent` decoration and in which barriers order only the accesses that say so.
//
//   before:  Store %shared, %v
//   after:   Store %shared, %v, MakePointerAvailable|NonPrivatePointer, Workgroup
#include "passes/passes.h"

namespace argot::passes {
namespace {

using spv::MemoryAccess;
using spv::MemorySemantics;
using spv::StorageClass;

template <class Enum>
constexpr uint32_t bit(Enum value) {
    return static_cast<uint32_t>(value);
}

struct Access {
    uint32_t maskIndex;
    bool writes;
};

std::optional<Access> describeAccess(Op op) {
    switch (op) {
    case Op::Load: return Access{1, false};
    case Op::Store: return Access{2, true};
    case Op::CooperativeVectorLoadNV: return Access{2, false};
    case Op::CooperativeMatrixLoadKHR:
    case Op::CooperativeMatrixLoadNV:
    case Op::CooperativeMatrixLoadTensorNV: return Access{3, false};
    case Op::CooperativeVectorStoreNV:
    case Op::CooperativeMatrixStoreTensorNV: return Access{3, true};
    case Op::CooperativeMatrixStoreKHR:
    case Op::CooperativeMatrixStoreNV: return Access{4, true};
    default: return std::nullopt;
    }
}

uint32_t scalarAlignment(Inst* type) {
    type = ir::scalarOf(type);
    if (type->op != Op::TypeStruct) return ir::isPointer(type) ? 8 : bitWidth(ir::kindOf(type)) / 8;
    uint32_t alignment = 1;
    for (Inst* member : type->operands()) alignment = std::max(alignment, scalarAlignment(member));
    return alignment;
}

/// What follows from the alignment that a struct's `value` promises for pointers to it; 0 without such a promise.
uint64_t promisedAlignment(Inst* pointer) {
    Inst* base = pointer->op == Op::AccessChain ? ir::resolve(pointer->operand(0)) : nullptr;
    Inst* type = ir::pointeeOf((base ? base : pointer)->type);
    uint64_t bits = base ? promisedAlignment(base) : type->op == Op::TypeStruct ? type->value : 0;
    if (!base || bits == 0) return bits;
    for (Inst* operand : pointer->operands().subspan(1)) {
        const Inst* index = ir::resolve(operand);
        if (type->op == Op::TypeStruct)
            bits |= static_cast<ir::Struct*>(type)->members[index->value].offset;
        else if (ir::isArray(type))
            bits |= type->value * (index->op == Op::Constant ? index->value : 1);
        else
            bits |= scalarAlignment(type);
        type = ir::partOf(type, index->value);
    }
    return bits & (0 - bits);
}

bool isCoherent(Inst* pointer) {
    return pointer->has(ir::Coherent) || ir::rootOf(pointer)->has(ir::Coherent);
}

class OperandAdder {
public:
    explicit OperandAdder(ir::Module& module) : module_(module) {}

    void visitBarrier(Inst& barrier) {
        Inst*& semantics = barrier.operands().back();
        if (semantics->op != Op::Constant || !(semantics->value & bit(MemorySemantics::AcquireRelease))) return;
        ordersBuffers_ |= (semantics->value & bit(MemorySemantics::UniformMemory)) != 0;
        semantics = module_.constant(semantics->type, semantics->value | bit(MemorySemantics::MakeAvailable) |
                                                          bit(MemorySemantics::MakeVisible));
    }

    void visitAccess(Inst& inst, Access access) {
        Inst* pointer = inst.operand(0);
        const StorageClass storage = ir::storageOf(pointer->type);
        if (inst.operandCount < access.maskIndex ||
            (storage != StorageClass::Workgroup && storage != StorageClass::StorageBuffer &&
             storage != StorageClass::PhysicalStorageBuffer))
            return;
        Insts rest = inst.operands().subspan(access.maskIndex);
        const auto take = [&](bool isPresent) { return isPresent ? std::exchange(rest, rest.subspan(1))[0] : nullptr; };
        uint32_t mask = rest.empty() ? 0 : static_cast<uint32_t>(take(true)->value);
        const uint32_t publishing =
            bit(access.writes ? MemoryAccess::MakePointerAvailable : MemoryAccess::MakePointerVisible);
        Inst* alignment = take(mask & bit(MemoryAccess::Aligned));
        Inst* scope = take(mask & publishing);
        // Vulkan requires 16 bytes of a cooperative access in any case.
        if (!alignment && storage == StorageClass::PhysicalStorageBuffer)
            alignment =
                module_.literal(inst.op <= Op::Store ? std::max(scalarAlignment(ir::pointeeOf(pointer->type)),
                                                                static_cast<uint32_t>(promisedAlignment(pointer)))
                                                     : 16);
        if (module_.usesVulkanMemoryModel && !scope && (storage == StorageClass::Workgroup || isCoherent(pointer)))
            scope = module_.uintConstant(
                bit(storage == StorageClass::Workgroup ? spv::Scope::Workgroup : spv::Scope::QueueFamily));
        const bool isShared =
            scope || (ordersBuffers_ && !module_.findDecoration(*ir::rootOf(pointer), spv::Decoration::NonWritable));
        mask |= (alignment ? bit(MemoryAccess::Aligned) : 0) | (scope ? publishing : 0) |
                (isShared ? bit(MemoryAccess::NonPrivatePointer) : 0);
        if (mask == 0) return;
        InstList operands(inst.operands().first(access.maskIndex));
        for (Inst* operand : {module_.literal(mask), alignment, scope})
            if (operand) operands.push(operand);
        operands.append(rest);
        module_.setOperands(inst, operands);
    }

private:
    ir::Module& module_;
    bool ordersBuffers_ = false;
};

} // namespace

void addMemoryOperands(ir::Module& module) {
    module.usesVulkanMemoryModel |=
        (module.features & ir::Cooperative) || module.capabilities.contains(spv::Capability::VulkanMemoryModel);
    if (!module.usesVulkanMemoryModel && !(module.features & ir::PhysicalPointers)) return;
    OperandAdder adder(module);
    ir::forEachInst(module, [&](Inst& inst) {
        ir::resolveOperands(inst);
        if (module.usesVulkanMemoryModel && (inst.op == Op::ControlBarrier || inst.op == Op::MemoryBarrier))
            adder.visitBarrier(inst);
    });
    ir::forEachInst(module, [&](Inst& inst) {
        if (const std::optional<Access> access = describeAccess(inst.op)) adder.visitAccess(inst, *access);
    });
}

} // namespace argot::passes
