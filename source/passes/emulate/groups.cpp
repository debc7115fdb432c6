#include "passes/emulate/groups.h"

#include "passes/emulate/shared_memory.h"

namespace argot::passes::emulate {
namespace {

/// Every desktop and most mobile devices have this much shared memory.
constexpr uint32_t usualLimit = 32768;
constexpr uint32_t leastBudget = 4096;
/// Left for the slices of subgroups, which operations of workgroup scope also use a little.
constexpr uint32_t margin = 1024;
constexpr uint32_t widestLockstep = 8;

uint32_t chooseBudget(ir::Module& module, const Target& target) {
    if (target.scratchSize != 0) return target.scratchSize;
    uint64_t taken = margin;
    for (const ir::EntryPoint& entryPoint : module.entryPoints)
        taken = std::max(taken, margin + sharedMemoryOf(module, entryPoint).bytes);
    const uint64_t limit = target.maxSharedMemory ? target.maxSharedMemory : usualLimit;
    return static_cast<uint32_t>(std::clamp<uint64_t>(limit - std::min(taken, limit), leastBudget, usualLimit));
}

/// A tile must start at an element of the scratch array, so the element is no larger than a row of any tile.
uint32_t chooseUnitSize(const Target& target, const Set<ScalarKind>& components) {
    uint32_t size = Memory::widestAccess;
    for (const Shape& shape : target.shapes)
        for (const ScalarKind kind : {shape.a, shape.b, shape.c, shape.result})
            if (components.contains(kind))
                size = std::min(size, std::min({shape.m, shape.n, shape.k}) * bitWidth(kind) / 8);
    return std::max(std::bit_floor(size), 4U);
}

} // namespace

std::optional<std::array<Inst*, 3>> workgroupSizeOf(ir::Module& module, const ir::EntryPoint& entryPoint) {
    for (const Inst* global : entryPoint.interface)
        if (const Inst* builtIn = module.findDecoration(*global, spv::Decoration::BuiltIn);
            builtIn && global->op != Op::Variable && builtIn->operand(1) == module.literal(spv::BuiltIn::WorkgroupSize))
            return std::array{global->operand(0), global->operand(1), global->operand(2)};
    for (const Inst* mode : entryPoint.modes) {
        if (mode->operand(0) != module.literal(spv::ExecutionMode::LocalSize) &&
            mode->operand(0) != module.literal(spv::ExecutionMode::LocalSizeId))
            continue;
        std::array size{mode->operand(1), mode->operand(2), mode->operand(3)};
        for (Inst*& count : size)
            if (count->op == Op::Literal) count = module.uintConstant(static_cast<uint32_t>(count->value));
        return size;
    }
    return std::nullopt;
}

Groups::Groups(Code& code, const Target& target)
    : code_(code), target_(target), budget_(chooseBudget(code.module, target)) {
    for (const ir::EntryPoint& entryPoint : code.module.entryPoints)
        if (reachesCooperativeMatrices(entryPoint)) users_.push_back(&entryPoint);
    if (users_.empty()) users_.push_back(code.module.entryPoints.data());
    Set<ScalarKind> components;
    ir::forEachInst(code.module, [&](const Inst& inst) {
        if (inst.type && ir::isCooperativeMatrix(inst.type)) components.insert(ir::kindOf(inst.type));
        for (const Inst* operand : inst.operands())
            if (operand->type && ir::isCooperativeMatrix(operand->type)) components.insert(ir::kindOf(operand->type));
        worksByRows_ |= inst.op == Op::CooperativeMatrixReduceNV && target.has(Target::Matrices) &&
                        inst.operand(1) == code.module.literal(spv::CooperativeMatrixReduce::Row) &&
                        inst.type->operand(1)->value == static_cast<uint32_t>(Scope::Workgroup);
    });
    unit_ = code.module.vectorType(code.module.uintType(), chooseUnitSize(target, components) / 4);
}

Number Groups::sizeOfWorkgroup(const ir::EntryPoint& entryPoint) {
    const auto counts = workgroupSizeOf(code_.module, entryPoint);
    if (!counts) code_.fail(diag::needsWorkgroup);
    Number size = code_.number(1);
    for (Inst* count : *counts) size = size * code_.fromInteger(count);
    return size;
}

Number Groups::size(Scope scope) {
    if (scope == Scope::Subgroup) {
        if (target_.subgroupSize == 0) code_.fail(diag::needsSubgroupSize);
        return code_.number(target_.subgroupSize);
    }
    const Number first = sizeOfWorkgroup(*users_[0]);
    for (const ir::EntryPoint* entryPoint : users_)
        if (sizeOfWorkgroup(*entryPoint).value != first.value)
            code_.fail(diag::notSupportedYet,
                       "emulating workgroup scope in entry points of different sizes; compile them separately");
    return first;
}

Number Groups::subgroupCount() {
    Number count = code_.number(1);
    for (const ir::EntryPoint* entryPoint : users_) {
        const Number invocations = sizeOfWorkgroup(*entryPoint);
        if (isMultiple(invocations, size(Scope::Subgroup)).neverHolds())
            code_.fail(diag::partialSubgroup, *invocations.known(), target_.subgroupSize);
        count = max(count, divideRoundingUp(invocations, size(Scope::Subgroup)));
    }
    return count;
}

Number Groups::builtIn(spv::BuiltIn which) {
    if (which != spv::BuiltIn::LocalInvocationIndex) code_.module.capabilities.insert(spv::Capability::GroupNonUniform);
    return code_.fromInteger(
        code_.load(code_.module.builtIn(which, spv::StorageClass::Input, code_.module.uintType())));
}

Number Groups::invocation(Scope scope) {
    return builtIn(scope == Scope::Subgroup ? spv::BuiltIn::SubgroupLocalInvocationId
                                            : spv::BuiltIn::LocalInvocationIndex);
}

void Groups::barrier(Scope scope) {
    Inst* extent = code_.module.uintConstant(static_cast<uint32_t>(scope));
    const uint32_t semantics = static_cast<uint32_t>(spv::MemorySemantics::AcquireRelease) |
                               static_cast<uint32_t>(spv::MemorySemantics::WorkgroupMemory);
    // Subgroups this narrow are the lanes of one vector, so they are always together. That matters on lavapipe, which
    // takes every control barrier for one of the workgroup, and goes wrong if only some subgroups reach it.
    if (scope == Scope::Subgroup && target_.subgroupSize <= widestLockstep)
        code_.add(Op::MemoryBarrier, nullptr, {extent, code_.module.uintConstant(semantics)});
    else
        code_.add(Op::ControlBarrier, nullptr, {extent, extent, code_.module.uintConstant(semantics)});
}

void Groups::share(Scope scope, Number count, FunctionRef<void(Number)> body) {
    const Number first = invocation(scope);
    code_.loop(divideRoundingUp(count, size(scope)), [&](Number round) {
        const Number item = first + round * size(scope);
        code_.when(isMultiple(count, size(scope)) || item < count, [&] { body(item); });
    });
}

Memory Groups::scratch(Scope scope) {
    ir::Module& module = code_.module;
    Inst*& variable = scratchOf(scope).variable;
    if (!variable) {
        Inst* type = module.arrayType(unit_, nullptr);
        if (scope == Scope::Subgroup) type = module.arrayType(type, subgroupCount().value);
        variable = module.createVariable(spv::StorageClass::Workgroup, type, scratchName);
    }
    return {code_, scope == Scope::Subgroup ? InstList{variable, subgroup().value} : InstList{variable}, unit_};
}

Number Groups::budget(Scope scope) {
    if (scope == Scope::Workgroup) return code_.number(worksByRows_ ? budget_ - budget_ / 3 : budget_);
    return code_.number(worksByRows_ ? budget_ / 3 : budget_ / 2) / subgroupCount();
}

void Groups::reserve(Scope scope, Number bytes) {
    scratchOf(scope).needs.insert(bytes.value);
}

void Groups::finish() {
    for (const Scope scope : {Scope::Workgroup, Scope::Subgroup}) {
        const Scratch& scratch = scratchOf(scope);
        if (!scratch.variable) continue;
        Number bytes = code_.number(1);
        for (Inst* need : scratch.needs) bytes = max(bytes, code_.fromInteger(need));
        Inst* type = code_.module.arrayType(unit_, divideRoundingUp(bytes, sizeOf(unit_)).value);
        if (scope == Scope::Subgroup) type = code_.module.arrayType(type, subgroupCount().value);
        scratch.variable->type = code_.module.pointerType(spv::StorageClass::Workgroup, type);
    }
}

} // namespace argot::passes::emulate
