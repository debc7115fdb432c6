// What the forward sweep of a function keeps for its backward sweep: a tuple with a slot for each value that is
// recalled. Inside loops a slot is an array, with a dimension for each.
#pragma once

#include "passes/autodiff/outline.h"

namespace argot::passes::autodiff {

/// What is kept about an instruction or a block.
enum class Record : uint8_t {
    Value,
    CalleeTape, ///< Of a call.
    Progress,   ///< Of a block: how many of its segments were entered.
    Count,      ///< Of a loop: how often its body was entered.
};

/// The current iteration of each open loop.
using Iterations = FunctionRef<Inst*(const ir::Construct&)>;

class Tape {
public:
    Tape(ir::Module& module, const Outline& outline) : module_(module), outline_(outline) {}

    /// Reads from `tape`, whose type is not known until everything has been recalled.
    Inst* recall(ir::Builder& builder, Inst* tape, const Inst& subject, Record record, Inst* type,
                 Iterations iterations);
    Inst* type() const { return module_.tupleType(slotTypes_); }

    bool isRecalled(const Inst& subject, Record record) const { return firstSlots_.contains({&subject, record}); }
    /// These three write the forward sweep.
    void declareVariables(ir::Builder& builder);
    void save(ir::Builder& builder, const Inst& subject, Record record, Inst* value, Iterations iterations);
    Inst* gather(ir::Builder& builder) const;

private:
    using Loops = SmallVector<const ir::Construct*>;
    /// Outermost first.
    Loops loopsAround(const Inst& subject) const;
    void addSlots(Inst* type, const Loops& loops);
    Inst* read(ir::Builder& builder, Inst* tape, uint32_t& slot, Inst* type, Insts indices);
    void write(ir::Builder& builder, uint32_t& slot, Inst* value, Insts indices);

    ir::Module& module_;
    const Outline& outline_;
    Map<std::pair<const Inst*, Record>, uint32_t> firstSlots_;
    InstList slotTypes_;
    InstList slotValues_;
    InstList variables_;
};

} // namespace argot::passes::autodiff
