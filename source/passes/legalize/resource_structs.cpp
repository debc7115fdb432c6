// A local variable that mixes resources and data is split into its parts. Promotion can then make values of the
// resources, while the data stays in memory.
//
//   before:  %v = Variable : ptr<{ buffer, int[8] }>
//            %p = AccessChain %v, 1, %i
//   after:   %v0 = Variable : ptr<buffer>
//            %v1 = Variable : ptr<int[8]>
//            %p = AccessChain %v1, %i
#include "passes/passes.h"

namespace argot::passes {
namespace {

bool isSplit(const Inst* type) {
    return type->op == Op::TypeStruct && type->has(ir::HasHandle);
}

class Splitter {
public:
    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (inst.op == Op::Variable && isSplit(ir::pointeeOf(inst.type))) {
            split(rewriter, inst);
            return nullptr;
        }
        if (inst.operandCount == 0 || !parts_.contains(inst.operand(0))) return &inst;
        switch (inst.op) {
        case Op::Load: return load(rewriter, inst.operand(0));
        case Op::Store: store(rewriter, inst.operand(0), inst.operand(1)); return nullptr;
        case Op::AccessChain: return chain(rewriter, inst.operand(0), inst.operands().subspan(1));
        default: rewriter.module.workspace.diagnostics.report(inst.loc, diag::unresolvedResource); return &inst;
        }
    }

private:
    /// A part that is split in turn is a variable that stands in no block.
    void split(Rewriter& rewriter, Inst& whole) {
        InstList parts;
        for (Inst* type : ir::pointeeOf(whole.type)->operands()) {
            parts.push(isSplit(type) ? rewriter.module.create(
                                           Op::Variable, rewriter.module.pointerType(spv::StorageClass::Function, type))
                                     : rewriter.variable(type));
            if (isSplit(type)) split(rewriter, *parts.back());
        }
        parts_[&whole] = rewriter.module.arena.copy(parts);
    }

    Inst* load(Rewriter& rewriter, Inst* pointer) {
        const auto found = parts_.find(pointer);
        if (found == parts_.end()) return rewriter.load(pointer);
        InstList values;
        for (Inst* part : found->second) values.push(load(rewriter, part));
        return rewriter.construct(ir::pointeeOf(pointer->type), values);
    }

    void store(Rewriter& rewriter, Inst* pointer, Inst* value) {
        const auto found = parts_.find(pointer);
        if (found == parts_.end()) return rewriter.store(pointer, value);
        for (uint32_t i = 0; i < found->second.size(); ++i)
            store(rewriter, found->second[i], rewriter.extract(value, i));
    }

    Inst* chain(Rewriter& rewriter, Inst* pointer, Insts indices) {
        for (; !indices.empty() && parts_.contains(pointer); indices = indices.subspan(1))
            pointer = parts_[pointer][indices[0]->value];
        return rewriter.accessChain(pointer, indices);
    }

    Map<const Inst*, Insts> parts_;
};

} // namespace

void splitResourceStructs(ir::Module& module) {
    Splitter splitter;
    ir::rewrite(module, ir::Handles, [&](Rewriter& rewriter, Inst& inst) { return splitter.visit(rewriter, inst); });
}

} // namespace argot::passes
