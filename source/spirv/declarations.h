// Writes everything outside functions: types, constants and variables with their names and decorations, each on its
// first use.
#pragma once

#include "spirv/requirements.h"

namespace argot::spirv {

using Words = std::vector<uint32_t>;

void writeInstruction(Words& words, Op op, View<uint32_t> operands);

class Declarations {
public:
    explicit Declarations(ir::Module& owner) : module(owner), requirements(owner) {}

    uint32_t newId() { return nextId_++; }
    uint32_t bound() const { return nextId_; }
    /// The `mark` of an instruction is its id.
    uint32_t idOf(ir::Inst* inst) {
        if (inst->has(ir::Global) && inst->mark == 0) declare(*inst);
        return inst->mark;
    }
    /// Appends a literal, a string or an id.
    void addOperand(SmallVector<uint32_t, 16>& words, ir::Inst* operand);
    /// Writes an instruction with its type, a new id if it has a result, and its annotations.
    void write(Words& words, ir::Inst& inst);
    void annotate(const ir::Inst& target);

    ir::Module& module;
    Requirements requirements;
    Words imports, strings, names, decorations, globals;
    /// Functions that have been given an id, in that order.
    std::vector<ir::Function*> functions;

private:
    void declare(ir::Inst& global);
    void declareConstant(ir::Inst& constant);
    void declareStruct(ir::Struct& type);
    void declarePointer(ir::Inst& pointer);
    void writeType(ir::Inst& type);
    void decorate(uint32_t id, spv::Decoration decoration, View<uint32_t> operands = {});
    void writeName(Op op, View<uint32_t> target, Name name);

    uint32_t nextId_ = 1;
    uint32_t openStructs_ = 0;
    std::vector<ir::Inst*> forwardPointers_;
};

void addString(SmallVector<uint32_t, 16>& words, std::string_view text);

} // namespace argot::spirv
