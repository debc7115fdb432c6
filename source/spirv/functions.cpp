#include "spirv/functions.h"

namespace argot::spirv {
namespace {

using ir::Block;
using ir::Construct;
using ir::Inst;

class FunctionWriter {
public:
    FunctionWriter(Declarations& declarations, Words& code, std::vector<Inst*>& uses)
        : declarations_(declarations), module_(declarations.module), code_(code), uses_(uses) {}

    void write(ir::Function& function) {
        constexpr size_t parameterLimit = 255;
        if (function.body->parameters.values.size() > parameterLimit)
            module_.workspace.exceed(function.loc, "the number of parameters of a function", parameterLimit);
        ir::InstList signature{function.type};
        for (const Inst* parameter : function.body->parameters.values) signature.push(parameter->type);
        const auto control = function.forbidsInlining ? spv::FunctionControl::DontInline : spv::FunctionControl::None;
        add(Op::Function, {idOf(function.type), function.mark, static_cast<uint32_t>(control),
                           idOf(module_.intern(Op::TypeFunction, nullptr, signature))});
        for (Inst* parameter : function.body->parameters.values) declarations_.write(code_, *parameter);
        begin(newId());
        const auto start = static_cast<ptrdiff_t>(code_.size());
        writeBlock(*function.body, 0);
        add(Op::FunctionEnd, {});
        code_.insert(code_.begin() + start, variables_.begin(), variables_.end());
    }

private:
    /// A label that jumps go to. Each has left its own label and its values in `incoming`.
    struct Target {
        uint32_t label = 0;
        SmallVector<uint32_t> incoming;
    };
    struct Open {
        const Construct* construct;
        Target merge, continuing, header;
    };

    uint32_t newId() { return declarations_.newId(); }
    uint32_t idOf(Inst* value) {
        noteUse(value = ir::resolve(value));
        return declarations_.idOf(value);
    }
    void noteUse(Inst* value) {
        if (value->op == Op::Function || (value->op == Op::Variable && value->has(ir::Global))) uses_.push_back(value);
    }
    void add(Op op, View<uint32_t> operands) { writeInstruction(code_, op, operands); }
    void begin(uint32_t label) { add(Op::Label, {current_ = label}); }

    Target& targetOf(const Inst& jump) {
        Open& open = **std::find_if(open_.rbegin(), open_.rend(),
                                    [&](const Open* each) { return each->construct == jump.operand(0); });
        return jump.op == Op::Exit ? open.merge : jump.op == Op::Continue ? open.continuing : open.header;
    }

    /// Notes that the current block ends in this jump, and gives where it goes.
    uint32_t take(const Inst& jump) {
        Target& target = targetOf(jump);
        target.incoming.push(current_);
        for (Inst* value : ir::passedValues(jump)) target.incoming.push(idOf(value));
        return target.label;
    }

    /// Begins the target's block with its phis. Returns whether anything jumps there.
    bool arrive(const Target& target, const ir::Join& join) {
        begin(target.label);
        const size_t stride = join.values.size() + 1;
        for (ir::Phi* phi : join.values) {
            SmallVector<uint32_t> operands{idOf(phi->type), phi->mark = newId()};
            for (size_t i = 0; i < target.incoming.size(); i += stride)
                operands.append({target.incoming[i + 1 + phi->index], target.incoming[i]});
            if (!target.incoming.empty()) add(Op::Phi, operands);
            declarations_.requirements.add(*phi);
        }
        return !target.incoming.empty();
    }

    /// The jump that a block consists of, if it leaves `construct` or, where that is null, any loop.
    static const Inst* onlyExit(const Block& block, const Construct* construct) {
        const Inst* first = block.first;
        return first->op == Op::Exit && (construct ? first->operand(0) == construct : first->operand(0)->op == Op::Loop)
                   ? first
                   : nullptr;
    }

    /// The test of a loop needs no merge of its own.
    bool writeLoopTest(const Construct& test) {
        const size_t leaving = onlyExit(test.block(1), &test) ? 2 : 1;
        const Inst* exit = onlyExit(test.block(leaving), nullptr);
        if (!exit || !onlyExit(test.block(3 - leaving), &test) || !test.results.values.empty() ||
            open_.back()->construct != exit->operand(0))
            return false;
        const uint32_t out = take(*exit);
        const uint32_t on = newId();
        add(Op::BranchConditional, {idOf(test.operand(0)), leaving == 1 ? out : on, leaving == 1 ? on : out});
        begin(on);
        return true;
    }

    void writeIf(const Construct& branch, Open& open) {
        uint32_t labels[2];
        for (size_t arm = 0; arm < 2; ++arm) {
            // One empty arm is an edge straight to the merge.
            const Inst* exit = open.merge.incoming.empty() ? onlyExit(branch.block(arm + 1), &branch) : nullptr;
            labels[arm] = exit ? take(*exit) : newId();
        }
        add(Op::SelectionMerge, {open.merge.label, branch.control});
        add(Op::BranchConditional, {idOf(branch.operand(0)), labels[0], labels[1]});
        for (size_t arm = 0; arm < 2; ++arm) {
            if (labels[arm] == open.merge.label) continue;
            begin(labels[arm]);
            writeBlock(branch.block(arm + 1), 0);
        }
    }

    /// A region is a switch with nothing but a default.
    void writeCases(const Construct& cases, const Open& open) {
        const ir::Insts blocks = ir::blocksOf(cases);
        Inst* selector = cases.op == Op::Region ? module_.uintConstant(0) : ir::resolve(cases.operand(0));
        SmallVector<uint32_t> labels;
        SmallVector<uint32_t> operands{idOf(selector), 0};
        for (const Inst* inner : blocks) {
            const Block& block = *static_cast<const Block*>(inner);
            labels.push(newId());
            if (block.isDefault || cases.op == Op::Region) operands[1] = labels.back();
            for (const Inst* value : cases.op == Op::Region ? ir::Insts() : ir::Insts(block.labels)) {
                operands.push(static_cast<uint32_t>(value->value));
                if (bitWidth(ir::kindOf(selector->type)) == 64)
                    operands.push(static_cast<uint32_t>(value->value >> 32));
                operands.push(labels.back());
            }
        }
        constexpr size_t caseLimit = 16383;
        if (operands.size() / 2 > caseLimit + 1)
            module_.workspace.exceed(cases.loc, "the number of cases in a switch", caseLimit);
        add(Op::SelectionMerge, {open.merge.label, cases.control});
        add(Op::Switch, operands);
        for (size_t i = 0; i < blocks.size(); ++i) {
            begin(labels[i]);
            writeBlock(*static_cast<const Block*>(blocks[i]), i + 1 < labels.size() ? labels[i + 1] : 0);
        }
    }

    void writeLoop(const Construct& loop, Open& open) {
        const List<ir::Phi*>& parameters = loop.block(0).parameters.values;
        const uint32_t entry = current_;
        add(Op::Branch, {open.header.label = newId()});
        begin(open.header.label);
        // The values from the back edge are filled in once they exist.
        const size_t firstPhi = code_.size();
        constexpr size_t phiSize = 7;
        for (ir::Phi* phi : parameters) {
            add(Op::Phi, {idOf(phi->type), phi->mark = newId(), idOf(ir::passedValues(loop)[phi->index]), entry, 0, 0});
            declarations_.requirements.add(*phi);
        }
        add(Op::LoopMerge, {open.merge.label, open.continuing.label = newId(), loop.control});
        const uint32_t body = newId();
        add(Op::Branch, {body});
        begin(body);
        writeBlock(loop.block(0), 0);
        if (arrive(open.continuing, loop.block(1).parameters))
            writeBlock(loop.block(1), 0);
        else
            add(Op::Branch, {open.header.label});
        for (ir::Phi* phi : parameters) {
            const bool isReached = !open.header.incoming.empty();
            code_[firstPhi + phi->index * phiSize + 5] = isReached ? open.header.incoming[1 + phi->index] : phi->mark;
            code_[firstPhi + phi->index * phiSize + 6] = isReached ? open.header.incoming[0] : open.continuing.label;
        }
    }

    /// Returns whether control goes on after it.
    bool writeConstruct(const Construct& construct) {
        if (construct.op == Op::If && !open_.empty() && writeLoopTest(construct)) return true;
        Open open{&construct, {newId()}};
        open_.push_back(&open);
        constexpr size_t nestingLimit = 1023;
        if (open_.size() > nestingLimit)
            module_.workspace.exceed(construct.loc, "the nesting of control flow", nestingLimit);
        if (construct.op == Op::If)
            writeIf(construct, open);
        else if (construct.op == Op::Loop)
            writeLoop(construct, open);
        else
            writeCases(construct, open);
        open_.pop_back();
        return arrive(open.merge, construct.results);
    }

    void writeBlock(const Block& block, uint32_t nextCase) {
        for (Inst* inst = block.first; inst; inst = inst->next) {
            prefetchAfter(inst);
            if (ir::isConstruct(inst->op)) {
                if (!writeConstruct(*static_cast<Construct*>(inst))) return add(Op::Unreachable, {});
            } else if (isOwn(inst->op)) {
                if (!ir::isTerminator(inst->op)) failOn(*inst);
                add(Op::Branch, {inst->op == Op::Fallthrough ? nextCase : take(*inst)});
            } else {
                declarations_.write(inst->op == Op::Variable ? variables_ : code_, *inst);
                for (Inst* operand : inst->operands()) noteUse(operand);
            }
        }
    }

    [[noreturn]] void failOn(const Inst& inst) const {
        module_.workspace.diagnostics.report(inst.loc, diag::internalError,
                                             std::string(spv::nameOf(inst.op)) + " was not legalized");
        throw CompilationAborted{};
    }

    Declarations& declarations_;
    ir::Module& module_;
    Words& code_;
    std::vector<Inst*>& uses_;
    Words variables_;
    std::vector<Open*> open_;
    uint32_t current_ = 0;
};

} // namespace

void writeFunction(Declarations& declarations, ir::Function& function, Words& code, std::vector<Inst*>& uses) {
    FunctionWriter(declarations, code, uses).write(function);
}

} // namespace argot::spirv
