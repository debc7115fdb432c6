// An entry point may use no more shared memory than the device has, with what emulation added.
//
//   illegal with 49152 bytes:  @tile : ptr<Workgroup, float[16384]>
#include "passes/emulate/shared_memory.h"

#include "ir/rewriter.h"
#include "passes/emulate/diagnostics.h"
#include "passes/emulate/emulate.h"

namespace argot::passes::emulate {
namespace {

using ir::Inst;

void forEachReached(const ir::EntryPoint& entryPoint, FunctionRef<void(const Inst&, const Inst& operand)> visit) {
    Set<const ir::Function*> reached{entryPoint.function};
    for (size_t i = 0; i < reached.size(); ++i)
        ir::forEachInst(*reached.values()[i]->body, [&](const Inst& inst) {
            for (Inst* operand : inst.operands()) {
                if (operand->op == Op::Function) reached.insert(static_cast<ir::Function*>(operand));
                visit(inst, *ir::resolve(operand));
            }
        });
}

uint64_t leastSizeOf(Inst* type) {
    if (ir::isScalar(type)) return bitWidth(ir::kindOf(type)) / 8;
    if (ir::isPointer(type)) return sizeof(uint64_t);
    if (type->op != Op::TypeStruct) return leastSizeOf(type->operand(0)) * ir::partCount(type).value_or(1);
    uint64_t size = 0;
    for (Inst* member : type->operands()) size += leastSizeOf(member);
    return size;
}

bool isScratch(const ir::Module& module, const Inst& variable) {
    const ir::Insts annotations = module.annotationsOf(variable);
    return !annotations.empty() && annotations[0]->op == Op::Name && *annotations[0]->operand(0)->text == scratchName;
}

} // namespace

SharedMemory sharedMemoryOf(const ir::Module& module, const ir::EntryPoint& entryPoint) {
    SharedMemory memory;
    Set<const Inst*> counted;
    uint64_t largest = 0;
    forEachReached(entryPoint, [&](const Inst& user, const Inst& operand) {
        if (operand.op != Op::Variable || ir::storageOf(operand.type) != spv::StorageClass::Workgroup ||
            !counted.insert(&operand).second)
            return;
        const uint64_t size = leastSizeOf(ir::pointeeOf(operand.type));
        memory.bytes += size;
        if (isScratch(module, operand)) memory.scratchBytes += size;
        if (size > largest) memory.loc = user.loc;
        largest = std::max(largest, size);
    });
    return memory;
}

bool reachesCooperativeMatrices(const ir::EntryPoint& entryPoint) {
    bool reaches = false;
    forEachReached(entryPoint, [&](const Inst& user, const Inst&) {
        reaches |= spv::nameOf(user.op).find("CooperativeMatrix") != std::string_view::npos;
    });
    return reaches;
}

void checkSharedMemory(ir::Module& module, const Target& target) {
    if (target.maxSharedMemory == 0) return;
    for (const ir::EntryPoint& entryPoint : module.entryPoints) {
        const SharedMemory memory = sharedMemoryOf(module, entryPoint);
        if (memory.bytes <= target.maxSharedMemory) continue;
        module.workspace.diagnostics.report(
            memory.loc == SourceLoc{} ? entryPoint.function->loc : memory.loc, diag::tooMuchSharedMemory, memory.bytes,
            memory.scratchBytes ? ", " + toText(memory.scratchBytes) + " of them for emulation" : "",
            target.maxSharedMemory);
    }
}

} // namespace argot::passes::emulate
