// Under -g, ties the finished code to its source with NonSemantic.Shader.DebugInfo.100. Code that was inlined keeps its
// own lines, and its variables become those of the caller.
//
//   before:  %a = IAdd %x %y; DebugLocal %a "sum"
//   after:   DebugScope %main; DebugLine 7; %a = IAdd %x %y; DebugValue %sum %a
#include "passes/debug/debug_info.h"

#include "passes/debug/descriptions.h"
#include "passes/stages/passes.h"

namespace argot::passes {
namespace {

class FunctionAnnotator {
public:
    FunctionAnnotator(Descriptions& descriptions, ir::Function& function)
        : descriptions_(descriptions), function_(function), scope_(descriptions.function(function)) {}

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (!block_) add(rewriter, DebugOp::FunctionDefinition, {scope_, &function_});
        const bool isSilent = inst.op == Op::Variable || (isOwn(inst.op) && ir::isTerminator(inst.op));
        if (!isSilent || !block_) locate(rewriter, inst.loc);
        // What follows a construct is in a new block of SPIR-V.
        startsBlock_ |= ir::isConstruct(inst.op);
        if (inst.op != Op::DebugLocal) return &inst;
        describeLocal(rewriter, inst);
        return nullptr;
    }

private:
    void add(Rewriter& rewriter, DebugOp op, Insts operands) const {
        rewriter.add(Op::ExtInst, rewriter.module.voidType(), descriptions_.instruction(op, operands));
    }

    /// A scope and a line last until the end of their block.
    void locate(Rewriter& rewriter, SourceLoc loc) {
        if (std::exchange(startsBlock_, false) || rewriter.block != block_) {
            add(rewriter, DebugOp::Scope, {scope_});
            block_ = rewriter.block;
            last_ = {};
        }
        const Descriptions::Position position = descriptions_.positionOf(loc);
        if (!position.source || (position.source == last_.source && position.line == last_.line)) return;
        add(rewriter, DebugOp::Line, {position.source, position.line, position.line, position.column, position.column});
        last_ = position;
    }

    void describeLocal(Rewriter& rewriter, const Inst& inst) const {
        Inst* value = inst.operand(0);
        const bool isMemory = ir::isPointer(value->type) && !ir::isPhysicalPointer(value->type);
        if (isMemory && value->op != Op::Variable && value->op != Op::FunctionParameter) return;
        Inst* local = descriptions_.local(scope_, *inst.operand(1)->text, value->type, inst.loc,
                                          static_cast<uint32_t>(inst.operand(2)->value));
        add(rewriter, isMemory ? DebugOp::Declare : DebugOp::Value,
            {local, value, descriptions_.global(DebugOp::Expression, {})});
    }

    Descriptions& descriptions_;
    ir::Function& function_;
    Inst* scope_;
    const ir::Block* block_ = nullptr;
    bool startsBlock_ = false;
    Descriptions::Position last_;
};

} // namespace

void addDebugInfo(ir::Module& module) {
    if (module.options.debugLevel == 0) return;
    Descriptions descriptions(module, module.options.isGlsl);
    Reach all;
    for (const ir::EntryPoint& entryPoint : module.entryPoints) {
        const Reach reach = reachOf(entryPoint);
        all.functions.insert(reach.functions.begin(), reach.functions.end());
        all.variables.insert(reach.variables.begin(), reach.variables.end());
        descriptions.addEntryPoint(entryPoint);
    }
    if (module.options.debugLevel >= 2)
        for (Inst* variable : all.variables) descriptions.addGlobalVariable(*variable);
    for (ir::Function* function : all.functions) {
        FunctionAnnotator annotator(descriptions, *function);
        ir::rewrite(module, *function, [&](Rewriter& rewriter, Inst& inst) { return annotator.visit(rewriter, inst); });
    }
}

} // namespace argot::passes
