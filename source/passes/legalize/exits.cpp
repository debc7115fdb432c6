// SPIR-V can leave only the innermost loop or switch, and continue only the innermost loop. A longer jump sets a flag
// and leaves one construct at a time.
//
//   before:  %outer = Loop { %inner = Loop { Exit %outer } ... }
//   after:   %outer = Loop { %inner = Loop { Store %flag, true; Exit %inner }
//                            If (Load %flag) { Store %flag, false; Exit %outer } ... }
#include "passes/passes.h"

namespace argot::passes {
namespace {

class ExitFlattener {
public:
    ExitFlattener(ir::Module& module, ir::Function& function)
        : module_(module), function_(function), entry_(module, function) {
        entry_.block = module.createBlock();
    }

    void run() {
        ir::rewrite(module_, function_, [&](Rewriter& rewriter, Inst& inst) { return visit(rewriter, inst); });
        if (!entry_.block->last) return;
        entry_.block->last->next = function_.body->first;
        function_.body->first = entry_.block->first;
    }

private:
    /// All the long jumps of one kind to one construct.
    struct Route {
        Op op;
        ir::Construct* target;
        Inst* flag;
        Insts values;
    };
    struct Open {
        ir::Construct* construct;
        List<const Route*> passing;
    };

    bool isDirect(Op op, const ir::Construct& target) const {
        if (target.op == Op::If || op == Op::Repeat) return true;
        const auto innermost = std::find_if(open_.rbegin(), open_.rend(), [&](const Open& open) {
            return op == Op::Exit || open.construct->op == Op::Loop;
        });
        return innermost->construct == &target;
    }

    const Route& routeOf(Inst& jump) {
        const Route*& route = routes_[&ir::joinOf(jump)];
        if (route) return *route;
        InstList values;
        for (const Inst* value : ir::passedValues(jump)) values.push(entry_.variable(value->type));
        return *(route =
                     module_.arena.make<Route>(jump.op, &ir::targetOf(jump), entry_.spill(module_.boolConstant(false)),
                                               Insts(module_.arena.copy(values))));
    }

    void leaveInnermost(Rewriter& rewriter, const Route& route) {
        Open& innermost = open_.back();
        if (!contains(innermost.passing, &route)) innermost.passing.push(module_.arena, &route);
        InstList results;
        for (const ir::Phi* result : innermost.construct->results.values) results.push(module_.undefined(result->type));
        rewriter.exit(*innermost.construct, results);
    }

    void resume(Rewriter& rewriter, const Route& route) {
        if (!isDirect(route.op, *route.target)) return leaveInnermost(rewriter, route);
        rewriter.store(route.flag, module_.boolConstant(false));
        InstList values;
        for (Inst* variable : route.values) values.push(rewriter.load(variable));
        rewriter.jump(route.op, *route.target, values);
    }

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (ir::isConstruct(inst.op) && inst.op != Op::If) {
            open_.push_back({static_cast<ir::Construct*>(rewriter.append(&inst))});
            for (Inst* inner : ir::blocksOf(inst)) rewriter.rebuild(*static_cast<ir::Block*>(inner));
            const List<const Route*> passing = open_.back().passing;
            open_.pop_back();
            for (const Route* route : passing)
                rewriter.ifThen(rewriter.load(route->flag), [&] { resume(rewriter, *route); });
            return nullptr;
        }
        if (!ir::isJump(inst.op) || isDirect(inst.op, ir::targetOf(inst))) return &inst;
        const Route& route = routeOf(inst);
        for (size_t i = 0; i < route.values.size(); ++i) rewriter.store(route.values[i], ir::passedValues(inst)[i]);
        rewriter.store(route.flag, module_.boolConstant(true));
        leaveInnermost(rewriter, route);
        return nullptr;
    }

    ir::Module& module_;
    ir::Function& function_;
    ir::Builder entry_;
    std::vector<Open> open_;
    Map<const ir::Join*, const Route*> routes_;
};

} // namespace

void flattenExits(ir::Module& module) {
    ir::forEachFunction(module, ir::Jumps, [&](ir::Function& function) { ExitFlattener(module, function).run(); });
}

} // namespace argot::passes
