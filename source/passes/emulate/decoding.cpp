// A decode function takes a physical pointer, but a buffer behind a descriptor has no address. For each such buffer the
// function is copied, with all that it calls, and its pointer becomes a byte offset into the buffer.
//
//   before:  %p = AccessChain %block, 1, %i
//            %q = Load %p
//   after:   %q = Load of the byte at %offset + 2 + %i in @buffer
#include "passes/emulate/addressing.h"

namespace argot::passes::emulate {
namespace {

uint32_t alignmentOf(Inst* type) {
    type = ir::scalarOf(type);
    if (type->op != Op::TypeStruct) return ir::isScalar(type) ? sizeOf(type) : sizeof(uint64_t);
    uint32_t alignment = 1;
    for (Inst* member : type->operands()) alignment = std::max(alignment, alignmentOf(member));
    return alignment;
}

Number sizeOfLaidOut(Code& code, Inst* type) {
    const auto stride = static_cast<uint32_t>(type->value);
    switch (type->op) {
    case Op::TypeArray: return code.fromInteger(type->operand(1)) * stride;
    case Op::TypeRuntimeArray: return code.number(stride);
    case Op::TypePointer: return code.number(sizeof(uint64_t));
    case Op::TypeMatrix: code.fail(diag::notSupportedYet, "emulating a decode function whose block ends in a matrix");
    case Op::TypeStruct:
        if (type->operandCount == 0) return code.number(0);
        return roundUp(sizeOfLaidOut(code, type->operands().back()) +
                           static_cast<ir::Struct*>(type)->members.back().offset,
                       alignmentOf(type));
    default: return code.number(sizeOf(type));
    }
}

Number strideOf(Code& code, const Inst* pointerType) {
    return pointerType->value != 0 ? code.number(static_cast<uint32_t>(pointerType->value))
                                   : sizeOfLaidOut(code, ir::pointeeOf(pointerType));
}

/// Inlines every call that may carry the pointer, and then turns variables into values, so that all its uses show.
void flatten(ir::Module& module, ir::Function& function) {
    for (bool hasInlined = true; std::exchange(hasInlined, false);)
        ir::rewrite(module, function, [&](Rewriter& rewriter, Inst& inst) {
            const Insts operands = inst.operands();
            const auto isAggregateOrPointer = [](const Inst* value) {
                return ir::isPointer(value->type) || value->type->op == Op::TypeStruct;
            };
            if (inst.op != Op::FunctionCall || std::none_of(operands.begin() + 1, operands.end(), isAggregateOrPointer))
                return &inst;
            hasInlined = true;
            return ir::inlineCall(rewriter, *static_cast<ir::Function*>(operands[0]), operands.subspan(1));
        });
    optimize(module, function);
}

/// Rewrites the uses of the pointer, which `marker` stands for.
class OffsetRewriter {
public:
    OffsetRewriter(Code& code, const Inst* marker, Inst* buffer) : code_(code), marker_(marker), buffer_(buffer) {}

    Inst* visit(Inst& inst) {
        if (&inst == marker_) {
            const List<ir::Phi*>& parameters = code_.function->body->parameters.values;
            memory_.emplace(code_, parameters.size() > 3 ? code_.accessChain(buffer_, {parameters[3]}) : buffer_);
            return derive(inst, code_.fromInteger(parameters[0]));
        }
        const Insts operands = inst.operands();
        const auto isDerived = [&](Inst* operand) { return offsets_.contains(operand); };
        if (std::none_of(operands.begin(), operands.end(), isDerived)) return &inst;
        if (std::any_of(operands.begin() + 1, operands.end(), isDerived)) code_.fail(diag::escapingBlockPointer);
        const Number offset = offsets_[operands[0]];
        const Inst* pointerType = operands[0]->type;
        switch (inst.op) {
        case Op::Load: return load(inst.type, offset, alignmentOfLoad(inst));
        case Op::AccessChain:
            return derive(inst, offset + offsetWithin(code_, ir::pointeeOf(pointerType), operands.subspan(1)));
        case Op::PtrAccessChain: {
            const Number element = offset + code_.fromInteger(operands[1]) * strideOf(code_, pointerType);
            return derive(inst, element + offsetWithin(code_, ir::pointeeOf(pointerType), operands.subspan(2)));
        }
        case Op::Bitcast:
        case Op::PointerCast:
        case Op::CopyObject:
            if (ir::isPointer(inst.type)) return derive(inst, offset);
            [[fallthrough]];
        default: code_.fail(diag::escapingBlockPointer);
        }
    }

private:
    static uint32_t alignmentOfLoad(const Inst& load) {
        const bool isStated =
            load.operandCount > 2 && (load.operand(1)->value & static_cast<uint32_t>(spv::MemoryAccess::Aligned));
        return isStated ? static_cast<uint32_t>(load.operand(2)->value) : 1;
    }

    Inst* derive(Inst& pointer, Number offset) {
        offsets_[&pointer] = offset;
        return nullptr;
    }

    Inst* load(Inst* type, Number offset, uint32_t alignment) {
        if (ir::isScalar(type)) return memory_->load(type, offset)[0];
        const std::optional<uint32_t> count = ir::partCount(type);
        if (!count)
            code_.fail(diag::notSupportedYet,
                       "an emulated decode function that reads a pointer or a whole array of unknown size");
        if (type->op == Op::TypeVector && *count != 3 && alignment >= std::min(sizeOf(type), Memory::widestAccess))
            return code_.construct(type, memory_->load(type->operand(0), offset, *count));
        InstList parts;
        for (uint32_t i = 0; i < *count; ++i)
            parts.push(
                load(ir::partOf(type, i), offset + offsetWithin(code_, type, {code_.module.uintConstant(i)}), 1));
        return code_.construct(type, parts);
    }

    Code& code_;
    const Inst* marker_;
    Inst* buffer_;
    std::optional<Memory> memory_;
    Map<const Inst*, Number> offsets_;
};

/// The copy takes the offset in place of the pointer, and last any index of a descriptor.
ir::Function& copyForBuffer(Code& code, const ir::Function& decode, Insts path) {
    ir::Module& module = code.module;
    const List<ir::Phi*>& original = decode.body->parameters.values;
    InstList types{module.uintType(), original[1]->type, original[2]->type};
    for (const Inst* index : path.subspan(1)) types.push(index->type);
    ir::Function& copy = *module.createFunction(decode.name, decode.type, types);
    copy.loc = code.loc;
    ir::Builder builder(module, copy);
    const List<ir::Phi*>& parameters = copy.body->parameters.values;
    Inst* marker = builder.add(Op::ConvertUToPtr, original[0]->type, {parameters[0]});
    builder.add(Op::ReturnValue, nullptr, {ir::inlineCall(builder, decode, {marker, parameters[1], parameters[2]})});
    flatten(module, copy);

    const ir::Builder position = code;
    OffsetRewriter offsets(code, marker, path[0]);
    ir::rewrite(module, copy, [&](Rewriter& rewriter, Inst& inst) {
        code.moveTo(rewriter);
        return offsets.visit(inst);
    });
    code.moveTo(position);
    return copy;
}

} // namespace

Inst* callDecoder(Emulator& emulator, ir::Function& decode, const Memory& memory, Number block, Insts coordinates) {
    Code& code = emulator.code;
    Inst* pointerType = decode.body->parameters.values[0]->type;
    // Not the pointer's stride, which does not follow specialization.
    const Number stride = sizeOfLaidOut(code, ir::pointeeOf(pointerType));
    if (memory.isPhysical()) {
        Inst* wide = code.module.scalarType(ScalarKind::UInt64);
        Inst* start = code.add(Op::ConvertPtrToU, wide, {memory.path()[0]});
        Inst* index = ir::convert(code, block.value, wide);
        Inst* address = ir::binary(code, Operator::Add, start,
                                   ir::binary(code, Operator::Multiply, index, ir::convert(code, stride.value, wide)));
        return code.callConverting(
            decode, {code.add(Op::ConvertUToPtr, pointerType, {address}), coordinates[0], coordinates[1]});
    }
    ir::Function*& copy = emulator.decoders[{&decode, memory.path()[0]}];
    if (!copy) copy = &copyForBuffer(code, decode, memory.path());
    InstList arguments{(memory.start() + block * stride).value, coordinates[0], coordinates[1]};
    arguments.append(memory.path().subspan(1));
    return code.callConverting(*copy, arguments);
}

} // namespace argot::passes::emulate
