#include "ir/builder.h"

#include "ir/arithmetic.h"
#include "ir/folding.h"

namespace argot::ir {
namespace {

bool isUnknownPointer(const Inst& pointer) {
    return (pointer.op == Op::Undef || pointer.op == Op::Phi) && pointer.type->has(HasHandle);
}

uint32_t featuresOf(const Inst& inst) {
    switch (inst.op) {
    case Op::Index: return Indexing | (inst.type->has(HasHandle) ? Handles : 0U);
    case Op::Relayout: return Relayouts;
    case Op::PointerCast: return Handles;
    // Their operands may be long vectors, which are not cooperative types.
    case Op::CooperativeVectorMatrixMulNV:
    case Op::CooperativeVectorMatrixMulAddNV: return Cooperative;

    case Op::BufferView: return BufferViews;
    case Op::StaticAssert: return Assertions;
    case Op::Region:
    case Op::Cases:
    case Op::Loop: return Jumps;
    case Op::AccessChain: return isUnknownPointer(*inst.operand(0)) ? Handles : 0U;
    case Op::Load: return isUnknownPointer(*inst.operand(0)) || inst.type->has(HasHandle) ? Handles : 0U;
    case Op::Variable:
        return Variables | (pointeeOf(inst.type)->has(HasHandle) ? Handles : 0U) |
               (isLocalArray(inst) ? LocalArrays : 0U);
    case Op::FunctionCall:
        return (static_cast<const Function*>(inst.operand(0))->mustInline ? InlineCalls : 0U) |
               (inst.type->has(HasHandle) ? Handles : 0U);
    case Op::Kill:
    case Op::DemoteToHelperInvocation:
    case Op::BeginInvocationInterlockEXT:
    case Op::SetMeshOutputsEXT:
    case Op::EmitMeshTasksEXT: return StageOperations;
    default: return needsDerivatives(inst.op) ? StageOperations : inst.type && inst.type->has(HasHandle) ? Handles : 0U;
    }
}

} // namespace

Inst* Builder::add(Op op, Inst* type, Insts operands) {
    Inst* inst = module.create(op, type, operands);
    inst->loc = loc;
    inst->flags = flags;
    const uint32_t features = featuresOf(*inst);
    function->features |= features;
    module.features |= features;
    if (op == Op::FunctionCall || op == Op::ComputedArray || op > Op::TypeCooperativeMatrixKHR)
        for (Inst* operand : operands)
            if (operand->op == Op::Function) function->callees.push(module.arena, static_cast<Function*>(operand));
    return append(inst);
}

Inst* Builder::emit(Op op, Inst* type, Insts operands) {
    Inst* folded = fold(*this, op, type, operands);
    return folded ? folded : add(op, type, operands);
}

Inst* Builder::variable(Inst* type) {
    return add(Op::Variable, module.pointerType(spv::StorageClass::Function, type),
               {module.literal(spv::StorageClass::Function)});
}

Inst* Builder::spill(Inst* value) {
    Inst* pointer = variable(value->type);
    store(pointer, value);
    return pointer;
}

Inst* Builder::accessChain(Inst* pointer, Insts indices) {
    if (indices.empty()) return pointer;
    const bool extends = pointer->op == Op::AccessChain;
    InstList operands(extends ? Insts(pointer->operands()) : Insts(&pointer, 1));
    Inst* type = pointeeOf(pointer->type);
    uint16_t inherited = pointer->flags & (NonUniform | Coherent);
    for (Inst* index : indices) {
        if (type->op == Op::TypeStruct && static_cast<Struct*>(type)->members[index->value].isCoherent)
            inherited |= Coherent;
        inherited |= index->flags & NonUniform;
        type = partOf(type, index->value);
        // A negative constant is invalid even in code that never runs.
        operands.push(isNegativeConstant(index) ? module.uintConstant(static_cast<uint32_t>(index->value)) : index);
    }
    Inst* chain = add(Op::AccessChain, module.pointerType(storageOf(pointer->type), type), operands);
    chain->flags = inherited;
    return chain;
}

Inst* Builder::call(Function& callee, Insts arguments) {
    InstList operands{&callee};
    operands.append(arguments);
    return add(Op::FunctionCall, callee.type, operands);
}

Construct& Builder::addConstruct(Op op, Insts operands) {
    auto* construct = module.create<Construct>(op, nullptr, operands);
    construct->loc = loc;
    function->features |= featuresOf(*construct);
    module.features |= function->features;
    append(construct);
    return *construct;
}

void Builder::jump(Op op, Construct& target, Insts values) {
    InstList operands{&target};
    operands.append(values);
    add(op, nullptr, operands);
}

void Builder::fill(Construct& construct, size_t operand, FunctionRef<void()> body) {
    const ScopedValue position(block, &construct.block(operand));
    body();
    if (!isTerminated())
        jump(construct.op != Op::Loop ? Op::Exit : operand == 0 ? Op::Continue : Op::Repeat, construct);
}

void Builder::ifThen(Inst* condition, FunctionRef<void()> body) {
    if (condition->op == Op::Constant) return condition->value ? body() : void();
    Construct& branch = addIf(condition);
    fill(branch, 1, body);
    fill(branch, 2, [] {});
}

Inst* Builder::choose(Inst* condition, Inst* type, FunctionRef<Inst*()> first, FunctionRef<Inst*()> second) {
    if (condition->op == Op::Constant) return condition->value ? first() : second();
    const ResultChannel result(*this, type);
    Construct& branch = addIf(condition);
    fill(branch, 1, [&] { result.exit(branch, first()); });
    fill(branch, 2, [&] { result.exit(branch, second()); });
    return result.take(branch);
}

void Builder::forEachIndex(Inst* count, FunctionRef<void(Inst*)> body) {
    Construct& loop = addConstruct(Op::Loop, {module.createBlock(), module.createBlock(), module.uintConstant(0)});
    if (count->op == Op::Constant) loop.maxIterations = static_cast<uint32_t>(count->value);
    Inst* counter = module.addPhi(loop.block(0).parameters, module.uintType());
    fill(loop, 0, [&] {
        ifThen(binary(*this, Operator::GreaterEqual, counter, convert(*this, count, counter->type)),
               [&] { exit(loop); });
        body(counter);
    });
    fill(loop, 1, [&] { jump(Op::Repeat, loop, {binary(*this, Operator::Add, counter, module.uintConstant(1))}); });
}

void ResultChannel::exit(Construct& construct, Inst* value) const {
    if (variable_ && value) builder_.store(variable_, value);
    if (variable_ || type_->op == Op::TypeVoid)
        builder_.exit(construct);
    else
        builder_.exit(construct, {value ? value : builder_.module.undefined(type_)});
}

Inst* ResultChannel::take(Construct& construct) const {
    if (variable_) return builder_.load(variable_);
    return type_->op == Op::TypeVoid ? nullptr : builder_.module.addPhi(construct.results, type_);
}

} // namespace argot::ir
