#include "spirv/declarations.h"

namespace argot::spirv {
namespace {

using ir::Inst;
using spv::Decoration;
using Operands = SmallVector<uint32_t, 16>;

constexpr size_t wordLimit = 0xFFFF;

bool hasResult(const Inst& inst) {
    return inst.type || inst.has(ir::Global);
}

} // namespace

void writeInstruction(Words& words, Op op, View<uint32_t> operands) {
    words.push_back(static_cast<uint32_t>(operands.size() + 1) << 16 | static_cast<uint32_t>(op));
    for (const uint32_t word : operands) words.push_back(word);
}

void addString(Operands& words, std::string_view text) {
    // A zero byte ends a string.
    text = text.substr(0, text.find('\0'));
    const size_t start = words.size();
    words.resize(start + text.size() / 4 + 1, 0);
    for (size_t i = 0; i < text.size(); ++i)
        words[start + i / 4] |= uint32_t{static_cast<unsigned char>(text[i])} << (8 * (i % 4));
}

void Declarations::addOperand(Operands& words, Inst* operand) {
    if (operand->op == Op::Literal)
        words.push(static_cast<uint32_t>(operand->value));
    else if (operand->op == Op::Text)
        addString(words, operand->text->text());
    else
        words.push(idOf(operand));
}

void Declarations::write(Words& words, Inst& inst) {
    Operands operands;
    if (inst.type && inst.op != Op::String) operands.push(idOf(inst.type));
    const size_t idPosition = operands.size();
    if (hasResult(inst)) operands.push(0);
    for (Inst*& operand : inst.operands()) addOperand(operands, operand = ir::resolve(operand));
    if (hasResult(inst)) operands[idPosition] = inst.has(ir::Global)&& inst.mark != 0 ? inst.mark : inst.mark = newId();
    if (operands.size() >= wordLimit)
        module.workspace.exceed(inst.loc, "the number of operands of one SPIR-V instruction", wordLimit - 1);
    writeInstruction(words, inst.op, operands);
    requirements.add(inst);
    if (inst.flags & ~(ir::Global | ir::ContainedFlags)) annotate(inst);
}

void Declarations::decorate(uint32_t id, Decoration decoration, View<uint32_t> operands) {
    Operands words{id, static_cast<uint32_t>(decoration)};
    words.append(operands);
    writeInstruction(decorations, Op::Decorate, words);
}

void Declarations::writeName(Op op, View<uint32_t> target, Name name) {
    constexpr size_t nameLimit = 1024;
    if (name.empty()) return;
    Operands words(target);
    addString(words, name.text().substr(0, nameLimit));
    writeInstruction(names, op, words);
}

void Declarations::annotate(const Inst& target) {
    if (!hasResult(target)) return;
    if (target.has(ir::Precise) && target.op >= Op::SNegate && target.op <= Op::Dot)
        decorate(target.mark, Decoration::NoContraction);
    if (target.has(ir::Relaxed)) decorate(target.mark, Decoration::RelaxedPrecision);
    if (target.has(ir::NonUniform)) decorate(target.mark, Decoration::NonUniform);
    if (target.has(ir::Coherent) && target.op == Op::Variable && !module.usesVulkanMemoryModel)
        decorate(target.mark, Decoration::Coherent);
    for (const Inst* annotation : module.annotationsOf(target)) {
        Operands words{target.mark};
        for (Inst* operand : annotation->operands()) addOperand(words, operand);
        writeInstruction(annotation->op == Op::Name || annotation->op == Op::MemberName ? names : decorations,
                         annotation->op, words);
        requirements.addOperands(annotation->op, annotation->operands(), 1);
    }
}

void Declarations::declareConstant(Inst& constant) {
    const ScalarKind kind = ir::kindOf(constant.type);
    Operands words{idOf(constant.type), 0};
    words[1] = constant.mark = newId();
    Op op = constant.op;
    if (kind == ScalarKind::Bool) {
        op = op == Op::Constant ? (constant.value ? Op::ConstantTrue : Op::ConstantFalse)
                                : (constant.value ? Op::SpecConstantTrue : Op::SpecConstantFalse);
    } else {
        // A narrow signed integer is sign-extended to a word.
        const uint64_t bits = isFloat(kind) ? encodeScalar(kind, constant.value) : constant.value;
        words.push(static_cast<uint32_t>(bits));
        if (bitWidth(kind) == 64) words.push(static_cast<uint32_t>(bits >> 32));
    }
    writeInstruction(globals, op, words);
    requirements.add(constant);
    annotate(constant);
}

void Declarations::declareStruct(ir::Struct& type) {
    ++openStructs_;
    write(globals, type);
    --openStructs_;
    writeName(Op::Name, {type.mark}, type.name);
    for (uint32_t i = 0; i < type.members.size(); ++i) {
        const ir::Member& member = type.members[i];
        const auto decorateMember = [&](Decoration decoration, View<uint32_t> operands) {
            Operands words{type.mark, i, static_cast<uint32_t>(decoration)};
            words.append(operands);
            writeInstruction(decorations, Op::MemberDecorate, words);
        };
        writeName(Op::MemberName, {type.mark, i}, member.name);
        if (member.offset != ir::Member::noOffset) decorateMember(Decoration::Offset, {member.offset});
        if (member.matrixStride != 0)
            decorateMember(member.isRowMajor ? Decoration::RowMajor : Decoration::ColMajor, {});
        if (member.matrixStride != 0) decorateMember(Decoration::MatrixStride, {member.matrixStride});
        if (member.isCoherent && !module.usesVulkanMemoryModel) decorateMember(Decoration::Coherent, {});
    }
    while (openStructs_ == 0 && !forwardPointers_.empty()) {
        Inst* pointer = forwardPointers_.back();
        forwardPointers_.pop_back();
        writeType(*pointer);
    }
}

/// A pointer in a struct may lead back to that struct, so it is completed once no struct is open.
void Declarations::declarePointer(Inst& pointer) {
    if (openStructs_ == 0 || ir::pointeeOf(&pointer)->op != Op::TypeStruct || ir::pointeeOf(&pointer)->mark != 0) {
        idOf(ir::pointeeOf(&pointer));
        return pointer.mark == 0 ? writeType(pointer) : void();
    }
    writeInstruction(globals, Op::TypeForwardPointer,
                     {pointer.mark = newId(), static_cast<uint32_t>(ir::storageOf(&pointer))});
    forwardPointers_.push_back(&pointer);
}

void Declarations::writeType(Inst& type) {
    for (const Inst* annotation : module.annotationsOf(type))
        if (annotation->op == Op::DecorateId) idOf(annotation->operand(1));
    write(globals, type);
    if (type.value != 0 && (ir::isArray(&type) || ir::isPointer(&type)))
        decorate(type.mark, Decoration::ArrayStride, {static_cast<uint32_t>(type.value)});
}

void Declarations::declare(Inst& global) {
    switch (global.op) {
    case Op::Constant:
    case Op::SpecConstant: return declareConstant(global);
    case Op::TypeStruct: return declareStruct(static_cast<ir::Struct&>(global));
    case Op::String: return write(strings, global);
    case Op::ExtInstImport:
        if (global.operand(0)->text->text().starts_with("NonSemantic.") && module.version < 16)
            requirements.extensions.insert("SPV_KHR_non_semantic_info");
        return write(imports, global);
    case Op::Function:
        writeName(Op::Name, {global.mark = newId()}, functions.emplace_back(static_cast<ir::Function*>(&global))->name);
        return annotate(global);
    default: break;
    }
    if (global.type) return write(globals, global);
    // Declaring an operand may come back here for the same type, through a pointer.
    if (!ir::isPhysicalPointer(&global))
        for (Inst* operand : global.operands())
            if (operand->op != Op::Literal && operand->op != Op::Text) idOf(operand);
    if (ir::isPhysicalPointer(&global))
        declarePointer(global);
    else if (global.mark == 0)
        writeType(global);
}

} // namespace argot::spirv
