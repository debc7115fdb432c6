#include "passes/legalize/synchronization_rules.h"

#include "ir/types.h"
#include "support/codegen_diagnostics.h"

namespace argot::passes {
namespace {

using ir::Inst;
using spv::Scope;

bool mayBeAmong(const Inst* scope, View<Scope> scopes) {
    return scope->op != Op::Constant || contains(scopes, static_cast<Scope>(scope->value));
}

/// Of vectors, SPIR-V has only arithmetic on halves, and of floats, no bitwise operation.
bool hasAtomicType(const Inst& atomic) {
    Inst* type = atomic.type ? atomic.type : atomic.operands().back()->type;
    const bool isFloatArithmetic = atomic.op > Op::AtomicXor;
    if (type->op == Op::TypeVector)
        return ir::kindOf(type) == ScalarKind::Half && ir::partCount(type) != 3U &&
               (isFloatArithmetic || atomic.op == Op::AtomicExchange);
    if (type->op == Op::TypeInt) return bitWidth(ir::kindOf(type)) >= 32;
    return type->op == Op::TypeFloat && !isStorageFloat(ir::kindOf(type)) &&
           (isFloatArithmetic || atomic.op <= Op::AtomicExchange);
}

const char* faultOfOrder(const Inst* scope, const Inst* semantics) {
    constexpr uint64_t orders = 0x1E;
    constexpr uint64_t memories = 0x1940;
    if (!mayBeAmong(scope, {Scope::Device, Scope::QueueFamily, Scope::Workgroup, Scope::Subgroup, Scope::Invocation,
                            Scope::ShaderCallKHR}))
        return "Vulkan has no such memory scope";
    if (semantics->op != Op::Constant) return nullptr;
    const bool isOrdered = semantics->value & orders;
    if (isOrdered != ((semantics->value & memories) != 0))
        return "a memory order and the kinds of memory that it orders need each other";
    return isOrdered && scope->op == Op::Constant && static_cast<Scope>(scope->value) == Scope::Invocation
               ? "the scope of one invocation takes no memory order"
               : nullptr;
}

const char* faultOfBarrier(const Inst* scope, const Inst* semantics) {
    const bool isVolatile =
        semantics->op == Op::Constant && (semantics->value & uint64_t(spv::MemorySemantics::Volatile));
    return isVolatile ? "only an atomic operation can be volatile" : faultOfOrder(scope, semantics);
}

const char* faultOf(const Inst& inst) {
    if (inst.op == Op::MemoryBarrier) return faultOfBarrier(inst.operand(0), inst.operand(1));
    if (inst.op == Op::ControlBarrier || inst.op == Op::ControlBarrierArriveINTEL ||
        inst.op == Op::ControlBarrierWaitINTEL)
        return mayBeAmong(inst.operand(0), {Scope::Workgroup, Scope::Subgroup})
                   ? faultOfBarrier(inst.operand(1), inst.operand(2))
                   : "a barrier waits for a workgroup or a subgroup";
    if (!isAtomic(inst.op)) return nullptr;
    if (!hasAtomicType(inst)) return "Vulkan does not have this atomic operation for this type";
    const char* fault = faultOfOrder(inst.operand(1), inst.operand(2));
    return fault || inst.op != Op::AtomicCompareExchange ? fault : faultOfOrder(inst.operand(1), inst.operand(3));
}

} // namespace

void checkSynchronization(Diagnostics& diagnostics, const Inst& inst) {
    using enum spv::StorageClass;
    if (isAtomic(inst.op) && !contains(View<spv::StorageClass>{StorageBuffer, PhysicalStorageBuffer, Workgroup, Image,
                                                               TaskPayloadWorkgroupEXT},
                                       ir::storageOf(inst.operand(0)->type)))
        diagnostics.report(inst.loc, diag::needsMemory, "a writable buffer or in groupshared memory");
    else if (const char* fault = faultOf(inst))
        diagnostics.report(inst.loc, diag::brokenRule, fault);
}

} // namespace argot::passes
