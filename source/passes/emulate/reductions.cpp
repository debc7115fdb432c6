// Each holder first combines its own tiles. What is left goes to scratch memory, where one invocation finishes each
// line, and the line of results is read back as a matrix whose rows, or columns, are all the same.
//
//   before:  %r = CooperativeMatrixReduceNV %m, Row, @combine
//   after:   scratch = %m; barrier; results[row] = combine(scratch[row, ...]); barrier; %r[row, column] = results[row]
#include "passes/emulate/repeated_rows.h"
#include "passes/emulate/staging.h"

namespace argot::passes::emulate {
namespace {

class Reducer {
public:
    Reducer(Emulator& emulator, const Operation& operation)
        : emulator_(emulator), code_(emulator.code), source_(emulator.operand(operation, 0)),
          result_(emulator.result(operation)), combine_(*static_cast<ir::Function*>(operation.operand(2))),
          hasRepeatedRows_(operation.hasRepeatedRows(0)) {}

    /// `kept` is the axis that is not reduced.
    Inst* reduceLines(size_t kept) {
        if (kept == 0 && haveSameRows(source_.distribution, result_.distribution)) {
            if (hasRepeatedRows_ && source_.distribution.part == result_.distribution.part &&
                returnsParameter(combine_))
                return widenRows();
            source_.distribution = source_.distribution.shareOfSubgroup();
            result_.distribution = result_.distribution.shareOfSubgroup();
        }
        get(emulator_, result_, combineLines(kept));
        return code_.valueOf(result_.variable);
    }

    Inst* reduceAll() {
        Inst* total =
            combineAlong(combineLines(0), {code_.number(0), code_.number(0)}, 0, source_.distribution.axes[0].size);
        return splatMatrix(emulator_, result_.distribution, total);
    }

    Inst* reduceSquares() {
        // The positions within tiles would be revealed through the scratch memory that is in use here.
        const Matrix plain = emulator_.distributions.create(emulator_.distributions.plain(result_.distribution));
        const Stage stage(emulator_, source_.distribution.scope);
        stage.forEachWindow(source_.distribution, 0, code_.number(2), 1, [&](const Window& window) {
            stage.barrier();
            put(emulator_, source_, window);
            stage.barrier();
            forEachElement(emulator_, plain.distribution, true, [&](Insts path, Position position) {
                const Position corner{position[0] * 2, position[1] * 2};
                code_.when(window.strip.contains(corner), [&] {
                    InstList square = window.read(corner, 1, 2);
                    square.append(window.read({corner[0] + 1, corner[1]}, 1, 2));
                    Inst* value = combine(square);
                    code_.store(code_.accessChain(plain.variable, path), value);
                });
            });
        });
        return code_.valueOf(redistribute(emulator_, plain, result_.distribution).variable);
    }

private:
    /// A reduction that picks any element is how a shader changes the number of columns of a matrix with repeated rows.
    Inst* widenRows() {
        const Number columns = result_.distribution.axes[1].held;
        code_.unrolled(result_.distribution.partCount(), [&](Number i) {
            Inst* tile = code_.load(source_.part(i / columns * source_.distribution.axes[1].held));
            code_.store(result_.part(i), tile);
        });
        return code_.valueOf(result_.variable);
    }

    Inst* combine(Insts values) {
        Inst* total = values[0];
        for (Inst* value : values.subspan(1)) total = code_.call(combine_, {total, value});
        return total;
    }

    /// Leaves each holder one tile along an axis. Padding must not take part, so an uneven axis stays as it is.
    Matrix combineHeldTiles(size_t axis) {
        const Distribution& from = source_.distribution;
        const Axis& reduced = from.axes[axis];
        const bool isEven =
            reduced.isEven().alwaysHolds() || (from.form == Distribution::Tiled && reduced.holders.known() == 1);
        if (reduced.held.known() == 1 || !isEven) return source_;
        Distribution narrow = from;
        narrow.axes[axis] = {reduced.tile * reduced.holders, reduced.tile, reduced.holders, code_.number(1)};
        const Matrix result = emulator_.distributions.create(narrow);
        const bool isPlain = from.form == Distribution::Plain;
        const auto elementOf = [&](const Matrix& matrix, Number tile, Number i) {
            return isPlain ? matrix.part(tile * runLength + i) : code_.at(matrix.part(tile), i);
        };
        code_.unrolled(from.axes[1 - axis].held, [&](Number line) {
            const Number first = axis == 1 ? line * reduced.held : line;
            const Number step = axis == 1 ? code_.number(1) : from.axes[1].held;
            code_.unrolled(
                isPlain ? code_.number(runLength) : code_.fromInteger(ir::lengthOf(code_, from.part)), [&](Number i) {
                    Inst* total = code_.spill(code_.load(elementOf(source_, first, i)));
                    code_.unrolled(reduced.held - 1, [&](Number other) {
                        code_.store(total, combine({code_.load(total),
                                                    code_.load(elementOf(source_, (other + 1) * step + first, i))}));
                    });
                    Inst* slot = elementOf(result, line, i);
                    code_.store(slot, code_.load(total));
                });
        });
        return result;
    }

    Inst* combineAlong(const Window& window, Position position, size_t axis, Number length) {
        const uint32_t step = isMultiple(length, runLength).alwaysHolds() ? runLength : 1;
        Inst* total = code_.spill(combine(window.read(position, axis, step)));
        code_.loop(length / step - 1, [&](Number index) {
            Position next = position;
            next[axis] = (index + 1) * step;
            code_.store(total, combine({code_.load(total), combine(window.read(next, axis, step))}));
        });
        return code_.load(total);
    }

    Window combineLines(size_t kept) {
        const Matrix narrow = combineHeldTiles(1 - kept);
        const Distribution& distribution = narrow.distribution;
        const Number lines = distribution.axes[kept].size;
        Stage stage(emulator_, distribution.scope);
        const Window results =
            stage.allocateRepeated(distribution.element, roundUp(lines, result_.distribution.axes[kept].tile), kept);
        // An invocation writes whole words of results.
        const uint32_t together = std::max(4 / sizeOf(distribution.element), 1U);
        stage.forEachWindow(distribution, kept, code_.number(1), 1, [&](const Window& window) {
            stage.barrier();
            put(emulator_, narrow, window);
            stage.barrier();
            emulator_.groups.share(distribution.scope, window.strip.length / together, [&](Number index) {
                Position first{code_.number(0), code_.number(0)};
                first[kept] = window.strip.first + index * together;
                code_.when(window.strip.isEven || first[kept] < lines, [&] {
                    InstList totals;
                    for (Position line = first; totals.size() < together; line[kept] = line[kept] + 1)
                        totals.push(combineAlong(window, line, 1 - kept, distribution.axes[1 - kept].size));
                    results.write(first, totals);
                });
            });
        });
        stage.barrier();
        return results;
    }

    Emulator& emulator_;
    Code& code_;
    Matrix source_;
    Matrix result_;
    ir::Function& combine_;
    bool hasRepeatedRows_;
};

} // namespace

Inst* emulateReduction(Emulator& emulator, const Operation& operation) {
    const bool reducesRows = operation.operand(1)->value & static_cast<uint32_t>(spv::CooperativeMatrixReduce::Row);
    const bool reducesColumns =
        operation.operand(1)->value & static_cast<uint32_t>(spv::CooperativeMatrixReduce::Column);
    Reducer reducer(emulator, operation);
    if (reducesRows != reducesColumns) return reducer.reduceLines(reducesRows ? 0 : 1);
    return reducesRows ? reducer.reduceAll() : reducer.reduceSquares();
}

} // namespace argot::passes::emulate
