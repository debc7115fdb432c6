// Vulkan cannot choose between resources at run time. A result or parameter that would hold one holds a number that
// says which, with its array indices, and each use becomes a switch on that number.
//
//   before:  %t = If %c { Exit @first } { Exit @second }
//            %x = Load %t
//   after:   %t = If %c { Exit (0) } { Exit (1) }
//            %x = Cases %t.x { Exit (Load @first) } { Exit (Load @second) }
#include "ir/arithmetic.h"
#include "passes/passes.h"

namespace argot::passes {
namespace {

/// A choice is a vector: the number of a candidate, and then those of its indices that are not constants.
constexpr uint32_t choiceSize = 4;

bool isChoice(const Inst* value) {
    return value->op == Op::Phi && ir::isPointer(value->type) && value->type->has(ir::HasHandle);
}

/// The resource of an empty `Optional`. Code that uses it never runs.
bool isAbsent(const Inst* value) {
    using enum spv::StorageClass;
    return value->op == Op::ConstantNull && ir::isPointer(value->type) &&
           contains(View<spv::StorageClass>{UniformConstant, Uniform, StorageBuffer}, ir::storageOf(value->type));
}

/// Whether a value must be made again next to each use, because no `OpPhi` can merge it.
bool isUnmergeable(const Inst* type) {
    return type && (type->has(ir::HasHandle) || type->op == Op::TypeImage || type->op == Op::TypeSampler ||
                    type->op == Op::TypeSampledImage || type->op == Op::TypeAccelerationStructureKHR);
}

/// A global variable and the indices into it, with null for each that is not a constant. Empty for other pointers.
InstList pathOf(Inst* pointer) {
    if (pointer->op == Op::Variable && pointer->has(ir::Global)) return {pointer};
    if (pointer->op != Op::AccessChain) return {};
    InstList path = pathOf(ir::resolve(pointer->operand(0)));
    if (path.empty()) return {};
    for (Inst* index : pointer->operands().subspan(1))
        path.push(ir::resolve(index)->op == Op::Constant ? ir::resolve(index) : nullptr);
    return static_cast<uint32_t>(std::ranges::count(path, nullptr)) < choiceSize ? path : InstList();
}

class Chooser {
public:
    explicit Chooser(ir::Module& module)
        : module_(module), choiceType_(module.vectorType(module.uintType(), choiceSize)) {}

    /// False if there is no choice, or one among pointers that cannot be numbered.
    bool prepare(ir::Function& function) {
        for (ir::Construct* construct : ir::collectJumps(module_, function)) {
            if (!findCandidates(construct->results)) return false;
            for (Inst* inner : ir::blocksOf(*construct))
                if (!findCandidates(static_cast<ir::Block*>(inner)->parameters)) return false;
        }
        for (auto& [choice, candidates] : candidates_) choice->type = choiceType_;
        ir::forEachInst(*function.body, [&](const Inst& inst) {
            for (Inst* operand : inst.operands())
                if (isAbsent(ir::resolve(operand))) candidates_.try_emplace(ir::resolve(operand));
        });
        return !candidates_.empty();
    }

    Inst* visit(Rewriter& rewriter, Inst& inst) {
        if (ir::isJump(inst.op) || inst.op == Op::Loop) {
            for (ir::Phi* phi : ir::joinOf(inst).values)
                if (Inst*& value = ir::passedValues(inst)[phi->index]; candidates_.contains(phi))
                    value = encode(rewriter, value);
            return &inst;
        }
        if (ir::isTerminator(inst.op) || !firstOpenChoice(inst)) return &inst;
        if (!isUnmergeable(inst.type)) return specialize(rewriter, inst);
        derived_.insert(&inst);
        return nullptr;
    }

private:
    bool findCandidates(const ir::Join& join) {
        return std::ranges::all_of(join.values, [&](ir::Phi* phi) {
            Set<Inst*> seen;
            return !isChoice(phi) || collect(phi, seen, candidates_[phi]);
        });
    }

    bool collect(Inst* value, Set<Inst*>& seen, std::vector<uint32_t>& numbers) {
        if (value->op == Op::Undef || isAbsent(value) || !seen.insert(value).second) return true;
        if (value->op == Op::Phi) {
            const auto& phi = *static_cast<ir::Phi*>(value);
            return std::ranges::all_of(phi.join->jumps, [&](const Inst* jump) {
                return collect(ir::resolve(ir::passedValues(*jump)[phi.index]), seen, numbers);
            });
        }
        const InstList path = pathOf(value);
        if (!path.empty() && !contains(numbers, numberOf(path))) numbers.push_back(numberOf(path));
        return !path.empty();
    }

    uint32_t numberOf(const InstList& path) {
        const auto found =
            std::ranges::find_if(paths_, [&](const InstList& known) { return std::ranges::equal(known, path); });
        const auto number = static_cast<uint32_t>(found - paths_.begin());
        if (found == paths_.end()) paths_.push_back(path);
        return number;
    }

    void addIndices(Rewriter& rewriter, Inst* pointer, InstList& parts) {
        if (pointer->op != Op::AccessChain) return;
        addIndices(rewriter, pointer->operand(0), parts);
        for (Inst* index : pointer->operands().subspan(1)) {
            if (index->op != Op::Constant) parts.push(ir::convert(rewriter, index, module_.uintType()));
        }
    }

    Inst* encode(Rewriter& rewriter, Inst* value) {
        if (value->op == Op::Phi) return value;
        if (value->op == Op::Undef || isAbsent(value)) return module_.undefined(choiceType_);
        InstList parts{module_.uintConstant(numberOf(pathOf(value)))};
        addIndices(rewriter, value, parts);
        while (parts.size() < choiceSize) parts.push(module_.uintConstant(0));
        return rewriter.construct(choiceType_, parts);
    }

    Inst* decode(Rewriter& rewriter, Inst* choice, uint32_t number) {
        InstList path = paths_[number];
        uint32_t next = 1;
        for (Inst*& index : path) {
            if (index) continue;
            const ScopedValue flags(rewriter.flags, ir::NonUniform);
            index = rewriter.extract(choice, next++);
        }
        return rewriter.accessChain(path[0], Insts(path).subspan(1));
    }

    /// A choice that the instruction depends on and that no enclosing case has settled.
    Inst* firstOpenChoice(const Inst& inst) const {
        for (Inst* operand : inst.operands()) {
            if (candidates_.contains(operand) && !settled_.contains(operand)) return operand;
            if (Inst* choice = derived_.contains(operand) ? firstOpenChoice(*operand) : nullptr) return choice;
        }
        return nullptr;
    }

    Inst* copy(Rewriter& rewriter, const Inst& inst) {
        InstList operands;
        for (Inst* operand : inst.operands())
            operands.push(settled_.contains(operand)   ? settled_[operand]
                          : derived_.contains(operand) ? copy(rewriter, *operand)
                                                       : operand);
        const ScopedValue flags(rewriter.flags, inst.flags & ~ir::Decorated);
        return inst.op == Op::AccessChain ? rewriter.accessChain(operands[0], Insts(operands).subspan(1))
                                          : rewriter.add(inst.op, inst.type, operands);
    }

    Inst* specialize(Rewriter& rewriter, const Inst& use) {
        Inst* choice = firstOpenChoice(use);
        if (!choice) return copy(rewriter, use);
        const std::vector<uint32_t>& numbers = candidates_[choice];
        const bool hasValue = use.type && use.type->op != Op::TypeVoid;
        if (numbers.empty()) {
            if (!isAbsent(choice)) module_.workspace.diagnostics.report(use.loc, diag::unresolvedResource);
            return hasValue ? module_.undefined(use.type) : nullptr;
        }
        InstList operands{rewriter.extract(choice, 0)};
        for (const uint32_t number : numbers) {
            ir::Block* block = module_.createBlock();
            block->isDefault = number == numbers.back();
            if (!block->isDefault) block->labels.push(module_.arena, module_.uintConstant(number));
            operands.push(block);
        }
        ir::Construct& cases = rewriter.addConstruct(Op::Cases, operands);
        for (size_t i = 0; i < numbers.size(); ++i)
            rewriter.fill(cases, i + 1, [&] {
                settled_[choice] = decode(rewriter, choice, numbers[i]);
                Inst* result = specialize(rewriter, use);
                if (hasValue) rewriter.exit(cases, {result});
            });
        settled_.erase(choice);
        return hasValue ? module_.addPhi(cases.results, use.type) : nullptr;
    }

    ir::Module& module_;
    Inst* choiceType_;
    std::vector<InstList> paths_;
    Map<Inst*, std::vector<uint32_t>> candidates_;
    /// Unmergeable values that depend on a choice. They are in no block.
    Set<Inst*> derived_;
    Map<Inst*, Inst*> settled_;
};

} // namespace

void resolveResourceChoices(ir::Module& module) {
    ir::forEachFunction(module, ir::Handles, [&](ir::Function& function) {
        if (Chooser chooser(module); chooser.prepare(function))
            ir::rewrite(module, function,
                        [&](Rewriter& rewriter, Inst& inst) { return chooser.visit(rewriter, inst); });
    });
}

} // namespace argot::passes
