#include "passes/autodiff/loop_bounds.h"

#include "ir/opcodes.h"

namespace argot::passes::autodiff {
namespace {

constexpr uint32_t iterationLimit = 1U << 16;

/// The least and the greatest value of an integer, or twice the one value of any scalar.
struct Range {
    uint64_t ends[2];

    void include(uint64_t value) {
        if (static_cast<int64_t>(value) < static_cast<int64_t>(ends[0])) ends[0] = value;
        if (static_cast<int64_t>(value) > static_cast<int64_t>(ends[1])) ends[1] = value;
    }
};

class BoundFinder {
public:
    void visit(const ir::Block& block) {
        for (Inst* inst = block.first; inst; inst = inst->next) {
            const bool writes = inst->op != Op::Load && inst->op != Op::AccessChain;
            for (const Inst* operand : inst->operands())
                if (writes && operand->op == Op::Variable) lastWrites_[operand] = {inst, &block};
            const Inst* counter = inst->op == Op::Loop ? bound(*static_cast<ir::Construct*>(inst), block) : nullptr;
            for (const Inst* inner : ir::blocksOf(*inst)) visit(*static_cast<const ir::Block*>(inner));
            counters_.erase(counter);
        }
    }

private:
    struct Write {
        const Inst* inst = nullptr;
        const ir::Block* block = nullptr;
    };

    std::optional<Range> rangeOf(const Inst& value, int depth = 0) {
        if (value.op == Op::Constant) return Range{{value.value, value.value}};
        if (value.op == Op::Load) {
            const auto found = counters_.find(value.operand(0));
            return found == counters_.end() ? std::nullopt : std::optional(found->second);
        }
        const bool isArithmetic = value.op >= Op::ConvertFToU && value.op <= Op::Not && value.operandCount <= 2;
        if (!isArithmetic || !ir::isScalar(value.type) || depth > 8) return std::nullopt;
        const std::optional<Range> left = rangeOf(*value.operand(0), depth + 1);
        const std::optional<Range> right = value.operandCount == 1 ? left : rangeOf(*value.operand(1), depth + 1);
        return left && right ? combine(value, *left, *right) : std::nullopt;
    }

    /// Only the ends are tried, which is enough for operators that are monotonic in each operand.
    static std::optional<Range> combine(const Inst& inst, Range left, Range right) {
        const ScalarKind kind = ir::kindOf(inst.operand(0)->type);
        const Operator op = ir::operatorOf(inst.op, kind);
        const bool isConversion = inst.op <= Op::Bitcast;
        const bool isMonotonic =
            isConversion || (op >= Operator::Add && op <= Operator::Divide) || isShift(op) || op == Operator::Negate;
        if (!isMonotonic && (left.ends[0] != left.ends[1] || right.ends[0] != right.ends[1])) return std::nullopt;
        std::optional<Range> range;
        for (const uint64_t a : left.ends)
            for (const uint64_t b : right.ends) {
                const std::optional<uint64_t> value =
                    isConversion ? convertScalar(kind, ir::kindOf(inst.type), a) : foldScalar(op, kind, a, b);
                if (!value) return std::nullopt;
                if (!range) range = Range{{*value, *value}};
                range->include(*value);
            }
        return range;
    }

    /// The condition under which the loop goes on, if it starts with a test.
    static const Inst* conditionOf(const ir::Construct& loop) {
        const Inst* test = loop.block(0).first;
        while (test && !ir::isConstruct(test->op) && test->op != Op::Store) test = test->next;
        const Inst* otherwise = test && test->op == Op::If ? test->block(2).first : nullptr;
        return otherwise && otherwise->op == Op::Exit && otherwise->operand(0) == &loop ? test->operand(0) : nullptr;
    }

    /// The one store that a loop makes to a variable, if that is in its continuing block.
    static const Inst* stepOf(const ir::Construct& loop, const Inst& variable) {
        size_t writes = 0;
        for (size_t i = 0; i < 2; ++i)
            ir::forEachInst(loop.block(i), [&](const Inst& inst) {
                writes += inst.op != Op::Load && contains(inst.operands(), &variable);
            });
        for (const Inst* inst = loop.block(1).first; inst && writes == 1; inst = inst->next)
            if (inst->op == Op::Store && inst->operand(0) == &variable) return inst;
        return nullptr;
    }

    /// Runs the counter from each end of its first value, until the condition fails for all that it depends on.
    std::optional<uint32_t> simulate(const Inst& counter, Range first, const Inst& condition, const Inst& step) {
        Range seen = first;
        uint32_t most = 1;
        for (uint64_t value : first.ends)
            for (uint32_t count = 0;; most = std::max(most, ++count)) {
                counters_[&counter] = {{value, value}};
                const std::optional<bool> goesOn = mayHold(condition);
                if (goesOn == false) break;
                const std::optional<Range> next = rangeOf(*step.operand(1));
                if (!goesOn || !next || next->ends[0] != next->ends[1] || count == iterationLimit) return std::nullopt;
                seen.include(std::exchange(value, next->ends[0]));
            }
        counters_[&counter] = seen;
        return most;
    }

    std::optional<bool> mayHold(const Inst& condition) {
        if (condition.op < Op::IEqual || condition.op > Op::FUnordGreaterThanEqual) return std::nullopt;
        const std::optional<Range> left = rangeOf(*condition.operand(0));
        const std::optional<Range> right = rangeOf(*condition.operand(1));
        if (!left || !right) return std::nullopt;
        const ScalarKind kind = ir::kindOf(condition.operand(0)->type);
        for (const uint64_t a : left->ends)
            for (const uint64_t b : right->ends)
                if (foldScalar(ir::operatorOf(condition.op, kind), kind, a, b) != 0U) return true;
        return false;
    }

    /// Gives the counter, whose range is then known inside the loop.
    const Inst* bound(ir::Construct& loop, const ir::Block& parent) {
        if (loop.block(1).parameters.jumps.empty()) loop.maxIterations = 1;
        const Inst* condition = conditionOf(loop);
        for (const Inst* inst = loop.block(1).first; inst && condition; inst = inst->next) {
            const Inst* counter = inst->op == Op::Store ? inst->operand(0) : nullptr;
            const Write start = lastWrites_[counter];
            if (start.block != &parent || start.inst->op != Op::Store || !stepOf(loop, *counter)) continue;
            const std::optional<Range> first = rangeOf(*start.inst->operand(1));
            if (const std::optional<uint32_t> count =
                    first ? simulate(*counter, *first, *condition, *inst) : std::nullopt) {
                if (loop.maxIterations == 0) loop.maxIterations = *count;
                return counter;
            }
            counters_.erase(counter);
        }
        return nullptr;
    }

    Map<const Inst*, Write> lastWrites_;
    Map<const Inst*, Range> counters_;
};

} // namespace

void inferLoopBounds(ir::Module& module, ir::Function& function) {
    ir::collectJumps(module, function);
    BoundFinder().visit(*function.body);
}

} // namespace argot::passes::autodiff
