#include "passes/autodiff/tape.h"

#include "support/autodiff_diagnostics.h"

namespace argot::passes::autodiff {
namespace {

/// Resources cannot be kept in arrays. Each gets a slot of its own, the same in all iterations.
bool isSplit(const Inst* type) {
    return type->op == Op::TypeStruct && type->has(ir::HasHandle);
}

} // namespace

Tape::Loops Tape::loopsAround(const Inst& subject) const {
    Loops loops;
    for (const ir::Construct* loop = outline_.homeOf(subject).loop; loop; loop = outline_.homeOf(*loop).loop)
        loops.push(loop);
    std::reverse(loops.begin(), loops.end());
    return loops;
}

void Tape::addSlots(Inst* type, const Loops& loops) {
    if (isSplit(type)) {
        for (Inst* member : type->operands()) addSlots(member, loops);
        return;
    }
    for (size_t i = loops.size(); i-- > 0 && !type->has(ir::HasHandle);) {
        if (loops[i]->maxIterations == 0) {
            module_.workspace.diagnostics.report(loops[i]->loc, diag::unboundedLoop);
            throw CompilationAborted{};
        }
        // The body is entered once more, for the test that fails.
        type = module_.arrayType(type, module_.uintConstant(loops[i]->maxIterations + 1));
    }
    slotTypes_.push(type);
}

Inst* Tape::read(ir::Builder& builder, Inst* tape, uint32_t& slot, Inst* type, Insts indices) {
    if (isSplit(type)) {
        InstList members;
        for (Inst* member : type->operands()) members.push(read(builder, tape, slot, member, indices));
        return builder.construct(type, members);
    }
    // Each slot is taken from the tape once, ahead of all loops.
    for (auto next = static_cast<uint32_t>(slotValues_.size()); next < slotTypes_.size(); ++next) {
        Inst* whole = module_.create(Op::CompositeExtract, slotTypes_[next], {tape, module_.literal(next)});
        ir::Block& body = *builder.function->body;
        whole->next = std::exchange(body.first, whole);
        if (!body.last) body.last = whole;
        slotValues_.push(whole);
    }
    Inst* value = slotValues_[slot++];
    for (Inst* index : type->has(ir::HasHandle) ? Insts() : indices) value = builder.index(value, index);
    return value;
}

Inst* Tape::recall(ir::Builder& builder, Inst* tape, const Inst& subject, Record record, Inst* type,
                   Iterations iterations) {
    if (type->op == Op::TypeStruct && type->operandCount == 0) return module_.undefined(type);
    const Loops loops = loopsAround(subject);
    const auto [entry, isNew] = firstSlots_.try_emplace({&subject, record}, static_cast<uint32_t>(slotTypes_.size()));
    if (isNew) addSlots(type, loops);
    InstList indices;
    for (const ir::Construct* loop : loops) indices.push(iterations(*loop));
    uint32_t slot = entry->second;
    return read(builder, tape, slot, type, indices);
}

void Tape::declareVariables(ir::Builder& builder) {
    for (Inst* type : slotTypes_) variables_.push(builder.variable(type));
}

void Tape::write(ir::Builder& builder, uint32_t& slot, Inst* value, Insts indices) {
    if (!isSplit(value->type))
        return builder.store(
            builder.accessChain(variables_[slot++], value->type->has(ir::HasHandle) ? Insts() : indices), value);
    for (uint32_t i = 0; i < value->type->operandCount; ++i) write(builder, slot, builder.extract(value, i), indices);
}

void Tape::save(ir::Builder& builder, const Inst& subject, Record record, Inst* value, Iterations iterations) {
    const auto found = firstSlots_.find({&subject, record});
    if (found == firstSlots_.end()) return;
    InstList indices;
    for (const ir::Construct* loop : loopsAround(subject)) indices.push(iterations(*loop));
    uint32_t slot = found->second;
    write(builder, slot, value, indices);
}

Inst* Tape::gather(ir::Builder& builder) const {
    InstList values;
    for (Inst* variable : variables_) values.push(builder.load(variable));
    return builder.construct(type(), values);
}

} // namespace argot::passes::autodiff
