#include "spirv/emitter.h"

#include "ir/rewriter.h"
#include "spirv/functions.h"

namespace argot::spirv {
namespace {

using ir::Inst;
using Operands = SmallVector<uint32_t, 16>;
using Uses = Map<const Inst*, std::vector<Inst*>>;

constexpr uint32_t magicNumber = 0x07230203;
constexpr uint32_t idLimit = 0x3FFFFF;

/// Before SPIR-V 1.4 an interface lists only inputs and outputs.
void writeEntryPoint(Declarations& declarations, const ir::EntryPoint& entryPoint, Uses& uses, Words& words) {
    Operands operands{static_cast<uint32_t>(entryPoint.model), entryPoint.function->mark};
    addString(operands, entryPoint.name.text());
    Set<Inst*> reached(entryPoint.interface.begin(), entryPoint.interface.end());
    reached.insert(entryPoint.function);
    for (size_t i = 0; i < reached.size(); ++i) {
        Inst* global = reached.values()[i];
        if (ir::isSpecializable(global) || ir::isConstant(global)) continue;
        if (global->op == Op::Function)
            reached.insert(uses[global].begin(), uses[global].end());
        else if (declarations.requirements.version >= 14 ||
                 contains(View<spv::StorageClass>{spv::StorageClass::Input, spv::StorageClass::Output},
                          ir::storageOf(global->type)))
            operands.push(global->mark);
    }
    if (operands.size() >= 0xFFFF)
        declarations.module.workspace.exceed(entryPoint.function->loc,
                                             "the number of global variables of an entry point", 0xFFFF - 16);
    writeInstruction(words, Op::EntryPoint, operands);
}

/// Modes come first, as a matrix of workgroup scope must follow the constants that size the workgroup.
Words writeModes(Declarations& declarations) {
    Words words;
    for (const ir::EntryPoint& entryPoint : declarations.module.entryPoints) {
        declarations.requirements.require(spv::OperandKind::ExecutionModel, entryPoint.model);
        for (const Inst* mode : entryPoint.modes) {
            Operands operands{declarations.idOf(entryPoint.function)};
            for (Inst* operand : mode->operands()) declarations.addOperand(operands, operand);
            writeInstruction(words, mode->op, operands);
            declarations.requirements.addOperands(mode->op, mode->operands(), 1);
        }
        declarations.idOf(entryPoint.function);
        for (Inst* variable : entryPoint.interface) declarations.idOf(variable);
    }
    return words;
}

void writePreamble(const Declarations& declarations, Words& words) {
    const Requirements& requirements = declarations.requirements;
    words = Words({magicNumber, uint32_t{requirements.version} / 10 << 16 | uint32_t{requirements.version} % 10 << 8, 0,
                   declarations.bound(), 0});
    for (const spv::Capability capability : requirements.capabilities)
        writeInstruction(words, Op::Capability, {static_cast<uint32_t>(capability)});
    for (const std::string_view extension : requirements.extensions) {
        Operands operands;
        addString(operands, extension);
        writeInstruction(words, Op::Extension, operands);
    }
    words.insert(words.end(), declarations.imports.begin(), declarations.imports.end());
    const bool isPhysical = requirements.capabilities.contains(spv::Capability::PhysicalStorageBufferAddresses);
    writeInstruction(words, Op::MemoryModel,
                     {static_cast<uint32_t>(isPhysical ? spv::AddressingModel::PhysicalStorageBuffer64
                                                       : spv::AddressingModel::Logical),
                      static_cast<uint32_t>(declarations.module.usesVulkanMemoryModel ? spv::MemoryModel::Vulkan
                                                                                      : spv::MemoryModel::GLSL450)});
}

} // namespace

std::vector<uint32_t> emit(ir::Module& module) {
    Declarations declarations(module);
    const Words modes = writeModes(declarations);
    for (Inst* root : module.roots) declarations.idOf(root);
    Words code;
    // Growing would copy. An instruction takes more than twice as many bytes in the IR, and untouched room is free.
    code.reserve(module.arena.size() / 2 / sizeof(uint32_t));
    Uses uses;
    for (size_t i = 0; i < declarations.functions.size(); ++i) {
        ir::prefetchFollowing(declarations.functions, i);
        writeFunction(declarations, *declarations.functions[i], code, uses[declarations.functions[i]]);
    }
    declarations.requirements.finish();
    if (declarations.bound() > idLimit) module.workspace.exceed({}, "the number of SPIR-V ids", idLimit);

    Words words;
    writePreamble(declarations, words);
    for (const ir::EntryPoint& entryPoint : module.entryPoints) writeEntryPoint(declarations, entryPoint, uses, words);
    for (const Words* section : std::initializer_list<const Words*>{&modes, &declarations.strings, &declarations.names,
                                                                    &declarations.decorations, &declarations.globals})
        words.insert(words.end(), section->begin(), section->end());
    code.insert(code.begin(), words.begin(), words.end());
    return code;
}

} // namespace argot::spirv
