// Turns local variables into values. Variables that hold resources must be; the others are on request.
//
//   before:  Store %v, 1
//            If %c { Store %v, 2 } {}
//            %x = Load %v
//   after:   %x = If %c { Exit 2 } { Exit 1 }
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// Each jump passes each variable that its target writes. Where both are more than this, the variables stay in memory.
constexpr size_t widthLimit = 64;

class Promoter {
public:
    Promoter(ir::Module& module, bool onlyHandles) : module_(module), onlyHandles_(onlyHandles) {}

    void run(ir::Function& function) {
        std::vector<uint32_t> written;
        analyze(*function.body, 0, written);
        if (std::any_of(variables_.begin(), variables_.end(),
                        [](const Variable& variable) { return variable.isPromoted; }))
            ir::rewrite(module_, function, [&](Rewriter& rewriter, Inst& inst) { return visit(rewriter, inst); });
    }

private:
    /// A variable's `mark` is its position among these.
    struct Variable {
        Inst* type;
        uint32_t depth;
        bool isPromoted;
        Inst* value = nullptr;
    };
    using Numbers = View<uint32_t>;

    Variable* variableOf(Inst* pointer) {
        while (pointer->op == Op::AccessChain) pointer = ir::resolve(pointer->operand(0));
        return pointer->op == Op::Variable && !pointer->has(ir::Global) ? &variables_[pointer->mark] : nullptr;
    }

    static bool hasKnownPath(Inst* pointer) {
        if (pointer->op != Op::AccessChain) return true;
        const Inst* type = ir::pointeeOf(pointer->operand(0)->type);
        for (const Inst* index : pointer->operands().subspan(1)) {
            if (index->op != Op::Constant || index->value >= ir::partCount(type).value_or(0)) return false;
            type = ir::partOf(type, index->value);
        }
        return hasKnownPath(pointer->operand(0));
    }

    void analyzeUses(Inst& inst, std::vector<uint32_t>& written) {
        ir::resolveOperands(inst);
        for (Inst*& operand : inst.operands()) {
            Variable* variable = variableOf(operand);
            if (!variable) continue;
            const bool isAddress = &operand == inst.operandData;
            const bool isRead = inst.op == Op::Load && (variable->type->has(ir::HasHandle) || hasKnownPath(operand));
            variable->isPromoted &=
                isAddress && (inst.op == Op::AccessChain || isRead || (inst.op == Op::Store && hasKnownPath(operand)));
            if (inst.op == Op::Store) written.push_back(static_cast<uint32_t>(variable - variables_.data()));
        }
    }

    /// Notes, for each construct, the variables from outside that it writes.
    void analyze(const ir::Block& block, uint32_t depth, std::vector<uint32_t>& written) {
        for (Inst* inst = block.first; inst; inst = inst->next) {
            if (inst->op == Op::Variable) {
                Inst* type = ir::pointeeOf(inst->type);
                inst->mark = static_cast<uint32_t>(variables_.size());

                variables_.push_back(
                    {type, depth, type->has(ir::HasHandle) || (!onlyHandles_ && inst->operandCount == 1)});
            }
            analyzeUses(*inst, written);
            if (ir::isJump(inst->op)) ++inst->operand(0)->mark;
            if (!ir::isConstruct(inst->op)) continue;
            // It counts the jumps to it.
            inst->mark = 0;
            const auto first = static_cast<ptrdiff_t>(written.size());
            bool fallsThrough = false;
            for (const Inst* inner : ir::blocksOf(*inst)) {
                analyze(*static_cast<const ir::Block*>(inner), depth + 1, written);
                fallsThrough |= static_cast<const ir::Block*>(inner)->last->op == Op::Fallthrough;
            }
            written.erase(std::remove_if(written.begin() + first, written.end(),
                                         [&](uint32_t number) { return variables_[number].depth > depth; }),
                          written.end());
            std::sort(written.begin() + first, written.end());
            written.erase(std::unique(written.begin() + first, written.end()), written.end());
            const Numbers numbers = written_[inst] =
                module_.arena.copy(Numbers(written).subspan(static_cast<size_t>(first)));
            const bool isTooWide = std::min<size_t>(inst->mark, numbers.size()) > widthLimit;
            // A case has no parameters through which the one before it could pass values.
            for (const uint32_t number : numbers)
                variables_[number].isPromoted &=
                    !fallsThrough && (!isTooWide || variables_[number].type->has(ir::HasHandle));
        }
    }

    Inst* read(Rewriter& rewriter, Inst* pointer) {
        if (pointer->op != Op::AccessChain) return variables_[pointer->mark].value;
        Inst* value = read(rewriter, pointer->operand(0));
        for (Inst* index : pointer->operands().subspan(1)) value = rewriter.index(value, index);
        return value;
    }

    Inst* insert(Rewriter& rewriter, Inst* whole, Insts path, Inst* value) {
        if (path.empty()) return value;
        const auto index = static_cast<uint32_t>(path[0]->value);
        Inst* part =
            path.size() == 1 ? value : insert(rewriter, rewriter.extract(whole, index), path.subspan(1), value);
        return rewriter.add(Op::CompositeInsert, whole->type, {part, whole, module_.literal(index)});
    }

    void write(Rewriter& rewriter, Inst* pointer, Inst* value) {
        if (pointer->op != Op::AccessChain)
            variables_[pointer->mark].value = value;
        else
            write(rewriter, pointer->operand(0),
                  insert(rewriter, read(rewriter, pointer->operand(0)), pointer->operands().subspan(1), value));
    }

    void passValues(Inst& jump, const Inst& target) {
        InstList operands(jump.operands());
        for (const uint32_t number : written_[&target]) operands.push(variables_[number].value);
        module_.setOperands(jump, operands);
    }

    void receiveValues(ir::Join& join, Numbers numbers) {
        for (const uint32_t number : numbers) variables_[number].value = module_.addPhi(join, variables_[number].type);
    }

    void visitConstruct(Rewriter& rewriter, ir::Construct& construct) {
        SmallVector<uint32_t> promoted;
        for (const uint32_t number : written_[&construct])
            if (variables_[number].isPromoted) promoted.push(number);
        const Numbers numbers = written_[&construct] = module_.arena.copy(promoted);
        InstList before;
        for (const uint32_t number : numbers) before.push(variables_[number].value);
        if (construct.op == Op::Loop) passValues(construct, construct);
        rewriter.append(&construct);
        for (Inst* inner : ir::blocksOf(construct)) {
            auto& block = *static_cast<ir::Block*>(inner);
            for (size_t i = 0; i < numbers.size(); ++i) variables_[numbers[i]].value = before[i];
            if (construct.op == Op::Loop) receiveValues(block.parameters, numbers);
            rewriter.rebuild(block);
        }
        receiveValues(construct.results, numbers);
    }

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (ir::isConstruct(inst.op)) {
            visitConstruct(rewriter, static_cast<ir::Construct&>(inst));
            return nullptr;
        }
        if (ir::isJump(inst.op)) passValues(inst, ir::targetOf(inst));
        Variable* variable =
            inst.op == Op::Load || inst.op == Op::Store ? variableOf(inst.operand(0)) : variableOf(&inst);
        if (!variable || !variable->isPromoted) return &inst;
        if (inst.op == Op::Variable) variable->value = module_.undefined(variable->type);
        if (inst.op == Op::Store) write(rewriter, inst.operand(0), inst.operand(1));
        return inst.op == Op::Load ? read(rewriter, inst.operand(0)) : nullptr;
    }

    ir::Module& module_;
    bool onlyHandles_;
    std::vector<Variable> variables_;
    Map<const Inst*, Numbers> written_;
};

} // namespace

void promoteVariables(ir::Module& module, ir::Function& function) {
    if (function.features & ir::Variables) Promoter(module, false).run(function);
}

void promoteHandles(ir::Module& module, ir::Function& function) {
    if (function.features & ir::Variables) Promoter(module, true).run(function);
}

} // namespace argot::passes
