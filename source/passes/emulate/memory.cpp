#include "passes/emulate/memory.h"

namespace argot::passes::emulate {
namespace {

using spv::MemoryAccess;

constexpr auto aligned = static_cast<uint32_t>(MemoryAccess::Aligned);
constexpr auto scoped =
    static_cast<uint32_t>(MemoryAccess::MakePointerAvailable) | static_cast<uint32_t>(MemoryAccess::MakePointerVisible);

/// The variable that a pointer starts from, and then the indices that lead on from it.
void collectPath(Inst* pointer, InstList& path) {
    if (pointer->op != Op::AccessChain) return path.push(pointer);
    collectPath(ir::resolve(pointer->operand(0)), path);
    for (Inst* index : pointer->operands().subspan(1)) path.push(ir::resolve(index));
}

/// A block that is an array of `element`, tightly packed.
Inst* blockOf(ir::Module& module, Inst* element) {
    auto* block = static_cast<ir::Struct*>(module.tupleType({module.arrayType(element, nullptr, sizeOf(element))}));
    block->members[0].offset = 0;
    module.decorate(*block, spv::Decoration::Block);
    return block;
}

} // namespace

size_t countMemoryOperands(Insts operands) {
    return operands.empty() ? 0 : 1 + static_cast<size_t>(std::popcount(operands[0]->value & (aligned | scoped)));
}

Number offsetWithin(Code& code, Inst* type, Insts indices) {
    Number offset = code.number(0);
    for (Inst* index : indices) {
        if (type->op == Op::TypeMatrix) code.fail(diag::notSupportedYet, "an emulated access to a matrix in a buffer");
        if (type->op == Op::TypeStruct)
            offset = offset + static_cast<ir::Struct*>(type)->members[index->value].offset;
        else
            offset = offset + code.fromInteger(index) *
                                  (ir::isArray(type) ? static_cast<uint32_t>(type->value) : sizeOf(type->operand(0)));
        type = ir::partOf(type, index->value);
    }
    return offset;
}

Memory::Memory(Code& code, Inst* pointer, Insts operands)
    : code_(&code), element_(ir::pointeeOf(pointer->type)), start_(code.number(0)),
      flags_((pointer->flags | ir::rootOf(pointer)->flags) & (ir::Coherent | ir::NonUniform)) {
    if (!operands.empty()) mask_ = static_cast<uint32_t>(operands[0]->value) & ~aligned;
    if (mask_ & scoped) scope_ = operands[countMemoryOperands(operands) - 1];
    const bool isWholeArray = ir::isArray(element_);
    if (isWholeArray) element_ = element_->operand(0);
    if (ir::isPhysicalPointer(pointer->type)) {
        path_.push(pointer);
        return;
    }
    collectPath(pointer, path_);
    if (path_[0]->op != Op::Variable || (isShared() && !isWholeArray && path_.size() == 1))
        code.fail(diag::needsMemory, "an array");
    if (!isShared())
        findStart(InstList(Insts(path_).subspan(1)));
    else if (!isWholeArray)
        start_ = code.fromInteger(path_.pop()) * sizeOf(element_);
}

void Memory::findStart(Insts indices) {
    Inst* block = ir::pointeeOf(path_[0]->type);
    const size_t descriptors = ir::isArray(block) ? 1 : 0;
    path_.resize(1 + descriptors);
    // A host that reflects the module still finds the buffer as it was declared, even if only views of it are used.
    std::vector<ir::EntryPoint>& entryPoints = code_->module.entryPoints;
    if (entryPoints.size() == 1 && !contains(entryPoints[0].interface, path_[0]))
        entryPoints[0].interface.push(path_[0]);
    start_ = offsetWithin(*code_, descriptors ? block->operand(0) : block, indices.subspan(descriptors));
}

Inst* Memory::pointerTo(Inst* type, Number offset) const {
    Code& code = *code_;
    const Number index = (start_ + offset) / sizeOf(type);
    if (isShared()) {
        const uint32_t parts = sizeOf(element_) / sizeOf(type);
        InstList indices(Insts(path_).subspan(1));
        indices.push((index / parts).value);
        if (parts > 1) indices.push((index % parts).value);
        // The array of scratch memory gets its length last, so no pointer may have the type of a part of it.
        return code.accessChain(path_[0], indices);
    }
    Inst* buffer = code.accessChain(path_[0], Insts(path_).subspan(1));
    Inst* view = code.add(isPhysical() ? Op::Bitcast : Op::BufferView,
                          code.module.pointerType(ir::storageOf(buffer->type), blockOf(code.module, type)), {buffer});
    Inst* pointer = code.accessChain(view, {code.module.uintConstant(0), index.value});
    pointer->flags |= flags_;
    return pointer;
}

Condition Memory::isAligned(Number offset, uint32_t alignment) const {
    if (!isPhysical()) return isMultiple(start_ + offset, alignment);
    Inst* halves = code_->add(Op::Bitcast, code_->module.vectorType(code_->module.uintType(), 2), {path_[0]});
    return isMultiple(code_->fromInteger(code_->extract(halves, 0)) + offset, alignment);
}

InstList Memory::withOperands(InstList operands, Inst* type) const {
    const uint32_t mask = mask_ | (isPhysical() ? aligned : 0);
    if (mask) operands.push(code_->module.literal(mask));
    if (isPhysical()) operands.push(code_->module.literal(sizeOf(type)));
    if (scope_) operands.push(scope_);
    return operands;
}

Inst* Memory::read(Inst* type, Number offset) const {
    return code_->add(Op::Load, type, withOperands({pointerTo(type, offset)}, type));
}

void Memory::write(Inst* value, Number offset) const {
    code_->add(Op::Store, nullptr, withOperands({pointerTo(value->type, offset), value}, value->type));
}

/// The type that one instruction moves, of an access to `count` scalars.
Inst* Memory::carrierOf(Inst* scalar, uint32_t count) const {
    const uint32_t size = std::min(sizeOf(scalar) * count, widestAccess);
    if (isShared()) return size % sizeOf(element_) == 0 ? element_ : ir::scalarOf(element_);
    return count == 1 || size < 4 ? code_->module.vectorType(scalar, count)
                                  : code_->module.vectorType(code_->module.uintType(), size / 4);
}

InstList Memory::load(Inst* scalar, Number offset, uint32_t count) const {
    Code& code = *code_;
    Inst* carrier = carrierOf(scalar, count);
    InstList carried;
    for (uint32_t done = 0; done < sizeOf(scalar) * count; done += sizeOf(carrier))
        carried.append(code.partsOf(read(carrier, offset + done)));
    InstList values = code.regroup(carried, scalar);
    if (values.size() == count) return values;
    const Number position = (start_ + offset) % sizeOf(carrier) / sizeOf(scalar);
    for (uint32_t i = count; i < values.size(); ++i)
        values[i % count] = ir::select(code, equal(position, i - i % count).value, values[i], values[i % count]);
    values.resize(count);
    return values;
}

void Memory::store(Insts scalars, Number offset) const {
    Code& code = *code_;
    Inst* scalar = scalars[0]->type;
    const auto count = static_cast<uint32_t>(scalars.size());
    Inst* carrier = carrierOf(scalar, count);
    InstList values(scalars);
    if (sizeOf(carrier) > sizeOf(scalar) * count) {
        const Number position = (start_ + offset) % sizeOf(carrier) / sizeOf(scalar);
        values = code.regroup({read(carrier, offset)}, scalar);
        for (uint32_t i = 0; i < values.size(); ++i)
            values[i] = ir::select(code, equal(position, i - i % count).value, scalars[i % count], values[i]);
    }
    const InstList carried = code.regroup(values, ir::scalarOf(carrier));
    const uint32_t width = ir::partCount(carrier).value_or(1);
    for (uint32_t i = 0; i < carried.size(); i += width)
        write(code.construct(carrier, Insts(carried).subspan(i, width)), offset + i / width * sizeOf(carrier));
}

} // namespace argot::passes::emulate
