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
        if (const auto found = simulated_.find(&value); found != simulated_.end()) return found->second;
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

    /// The arm that leaves the loop at once, if the instruction is such a test; otherwise 0.
    static size_t exitArmOf(const Inst& test, const ir::Construct& loop) {
        for (size_t arm = 1; arm <= 2 && test.op == Op::If; ++arm)
            if (test.block(arm).first->op == Op::Exit && test.block(arm).first->operand(0) == &loop) return arm;
        return 0;
    }

    static const Inst* variableBehind(const Inst& value, int depth = 0) {
        if (value.op == Op::Load) return value.operand(0)->op == Op::Variable ? value.operand(0) : nullptr;
        return value.op >= Op::ConvertFToU && value.op <= Op::Not && depth < 8
                   ? variableBehind(*value.operand(0), depth + 1)
                   : nullptr;
    }

    /// The tests of a loop and its accesses to a counter, which every whole iteration runs in this order. Empty if the
    /// counter is also written elsewhere.
    static InstList scriptOf(const ir::Construct& loop, const Inst& counter) {
        InstList script;
        size_t otherWrites = 0;
        const bool continuesEarly =
            loop.block(1).parameters.jumps.size() > (loop.block(0).last->op == Op::Continue ? 1 : 0);
        for (size_t i = 0; i < 2; ++i) {
            ir::forEachInst(loop.block(i), [&](const Inst& inst) {
                otherWrites += inst.op != Op::Load && contains(inst.operands(), &counter);
            });
            for (Inst* inst = loop.block(i).first; inst; inst = inst->next) {
                const bool isTest = exitArmOf(*inst, loop) != 0;
                if (isTest || ((inst->op == Op::Load || inst->op == Op::Store) && inst->operand(0) == &counter))
                    script.push(inst);
                otherWrites -= inst->op == Op::Store && inst->operand(0) == &counter;
                if (continuesEarly && ir::isConstruct(inst->op) && !(isTest && isPlainTest(*inst))) break;
            }
        }
        return otherWrites == 0 ? script : InstList();
    }

    static bool isPlainTest(const Inst& test) {
        return test.block(1).first->op == Op::Exit && test.block(2).first->op == Op::Exit;
    }

    enum class Outcome : uint8_t { Repeats, Leaves, Unknown };

    Outcome runIteration(const ir::Construct& loop, Insts script, uint64_t& value) {
        bool isTested = false;
        for (const Inst* inst : script) {
            if (inst->op == Op::Load) {
                simulated_[inst] = {{value, value}};
            } else if (inst->op == Op::Store) {
                const std::optional<Range> next = rangeOf(*inst->operand(1));
                if (!next || next->ends[0] != next->ends[1]) return Outcome::Unknown;
                value = next->ends[0];
            } else if (const std::optional<bool> stays = mayBe(*inst->operand(0), exitArmOf(*inst, loop) == 2)) {
                if (!*stays) return Outcome::Leaves;
                isTested = true;
            }
        }
        return isTested ? Outcome::Repeats : Outcome::Unknown;
    }

    /// Runs the counter from each end of its first value, until a test must leave whatever else it depends on.
    std::optional<uint32_t> simulate(const ir::Construct& loop, Insts script, Range& range) {
        uint32_t most = 1;
        const Range first = range;
        for (uint64_t value : first.ends)
            for (uint32_t count = 0;; most = std::max(most, ++count)) {
                const Outcome outcome = runIteration(loop, script, value);
                range.include(value);
                if (outcome == Outcome::Leaves) break;
                if (outcome == Outcome::Unknown || count == iterationLimit) return std::nullopt;
            }
        return most;
    }

    std::optional<bool> mayBe(const Inst& condition, bool wanted) {
        if (condition.op < Op::IEqual || condition.op > Op::FUnordGreaterThanEqual) return std::nullopt;
        const std::optional<Range> left = rangeOf(*condition.operand(0));
        const std::optional<Range> right = rangeOf(*condition.operand(1));
        if (!left || !right) return std::nullopt;
        const ScalarKind kind = ir::kindOf(condition.operand(0)->type);
        for (const uint64_t a : left->ends)
            for (const uint64_t b : right->ends)
                if (foldScalar(ir::operatorOf(condition.op, kind), kind, a, b).value_or(wanted) == uint64_t{wanted})
                    return true;
        return false;
    }

    bool boundBy(ir::Construct& loop, const ir::Block& parent, const Inst* counter) {
        const Write start = lastWrites_[counter];
        if (start.block != &parent || start.inst->op != Op::Store) return false;
        std::optional<Range> range = rangeOf(*start.inst->operand(1));
        const std::optional<uint32_t> count = range ? simulate(loop, scriptOf(loop, *counter), *range) : std::nullopt;
        simulated_.clear();
        if (!range || !count) return false;
        if (loop.maxIterations == 0) loop.maxIterations = *count;
        counters_[counter] = *range;
        return true;
    }

    /// Gives the counter, whose range is then known inside the loop.
    const Inst* bound(ir::Construct& loop, const ir::Block& parent) {
        if (loop.block(1).parameters.jumps.empty()) loop.maxIterations = 1;
        Set<const Inst*> tried;
        for (const Inst* test = loop.block(0).first; test; test = test->next)
            for (const Inst* side : exitArmOf(*test, loop) != 0 ? test->operand(0)->operands() : std::span<Inst*>())
                if (const Inst* counter = variableBehind(*side);
                    counter && tried.insert(counter).second && boundBy(loop, parent, counter))
                    return counter;
        return nullptr;
    }

    Map<const Inst*, Write> lastWrites_;
    Map<const Inst*, Range> counters_;
    /// What the loads of a counter give in the iteration that is being run.
    Map<const Inst*, Range> simulated_;
};

} // namespace

void inferLoopBounds(ir::Module& module, ir::Function& function) {
    ir::collectJumps(module, function);
    BoundFinder().visit(*function.body);
}

} // namespace argot::passes::autodiff
