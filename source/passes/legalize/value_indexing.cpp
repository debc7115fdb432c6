// SPIR-V indexes only vectors and memory by a variable. Any other value is copied to a variable, once, where it is
// defined; a constant becomes a private variable.
//
//   before:  %e = Index %array, %i
//   after:   Store %copy, %array
//            %p = AccessChain %copy, %i
//            %e = Load %p
#include "passes/passes.h"

namespace argot::passes {
namespace {

class Indexer {
public:
    Indexer(ir::Module& module, ir::Function& function, Map<Inst*, Inst*>& tables) : module_(module), tables_(tables) {
        ir::forEachInst(*function.body, [&](Inst& inst) {
            if (inst.op == Op::Index && needsMemory(inst)) copies_.try_emplace(wholeOf(&inst));
        });
    }

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (rewriter.block != entered_ && !rewriter.block->first)
            copyAll(rewriter, (entered_ = rewriter.block)->parameters);
        if (inst.op == Op::Index && !needsMemory(inst))
            return rewriter.add(Op::VectorExtractDynamic, inst.type, inst.operands());
        if (inst.op == Op::Index || (inst.op == Op::CompositeExtract && pointers_.contains(inst.operand(0)))) {
            Inst* pointer = addressOf(rewriter, &inst);
            Inst* element = rewriter.load(pointer);
            pointers_[element] = pointer;
            return element;
        }
        if (!ir::isConstruct(inst.op) && !copies_.contains(&inst)) return &inst;
        rewriter.append(&inst);
        for (Inst* inner : ir::blocksOf(inst)) rewriter.rebuild(*static_cast<ir::Block*>(inner));
        if (ir::isConstruct(inst.op))
            copyAll(rewriter, static_cast<ir::Construct&>(inst).results);
        else
            copies_[&inst] = rewriter.spill(&inst);
        return nullptr;
    }

private:
    static bool needsMemory(const Inst& index) { return ir::resolve(index.operand(0))->type->op != Op::TypeVector; }
    static bool isPart(const Inst* value) {
        return value->op == Op::Index || (value->op == Op::CompositeExtract && value->operandCount == 2);
    }

    /// The value that an element is part of. An extraction of a member that precedes all indexing ends the search,
    /// so that no more is copied than is indexed.
    static Inst* wholeOf(Inst* value) {
        Inst* whole = value;
        for (; isPart(value); value = ir::resolve(value->operand(0)))
            if (value->op == Op::Index) whole = ir::resolve(value->operand(0));
        return whole;
    }

    void copyAll(Rewriter& rewriter, const ir::Join& join) {
        for (ir::Phi* phi : join.values)
            if (copies_.contains(phi)) copies_[phi] = rewriter.spill(phi);
    }

    Inst* addressOf(Rewriter& rewriter, Inst* part) {
        Inst* base = part->operand(0);
        Inst* index = part->op == Op::Index ? part->operand(1)
                                            : module_.uintConstant(static_cast<uint32_t>(part->operand(1)->value));
        Inst* pointer = pointers_.contains(base) ? pointers_[base] : copies_[base];
        if (!pointer && base->has(ir::Global) && base->op != Op::Undef) {
            Inst*& table = tables_[base];
            pointer = table ? table : table = module_.createVariable(spv::StorageClass::Private, base->type, {}, base);
        }
        return rewriter.accessChain(pointer ? pointer : rewriter.spill(base), {index});
    }

    ir::Module& module_;
    Map<Inst*, Inst*>& tables_;
    Map<Inst*, Inst*> copies_;
    /// Where each loaded element came from, for indexing it further.
    Map<Inst*, Inst*> pointers_;
    const ir::Block* entered_ = nullptr;
};

} // namespace

void indexThroughMemory(ir::Module& module) {
    Map<Inst*, Inst*> tables;
    ir::forEachFunction(module, ir::Indexing, [&](ir::Function& function) {
        Indexer indexer(module, function, tables);
        ir::rewrite(module, function, [&](Rewriter& rewriter, Inst& inst) { return indexer.visit(rewriter, inst); });
        // What was loaded only to be indexed further is unused now.
        removeDeadCode(module, function);
    });
}

} // namespace argot::passes
