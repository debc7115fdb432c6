// A product stages strips of its factors along K in scratch memory, from which each holder of the sum reads the rows
// and columns that it needs. Tiles that a subgroup already holds are used as they are.
//
//   before:  %d = CooperativeMatrixMulAddKHR %a, %b, %c
//   after:   for each strip { barrier; scratch = %a, %b; barrier; for k, i, j { %d[i, j] += a(i, k) * b(k, j) } }
#include "passes/emulate/shapes.h"
#include "passes/emulate/transfers.h"

namespace argot::passes::emulate {
namespace {

using spv::CooperativeMatrixUse;

/// A or B. `side` is 0 or 1 for these, which is also the axis that the factor shares with the sum.
class Factor {
public:
    Factor(Emulator& emulator, const Operation& product, size_t side, Inst* tileType, const Distribution& sum)
        : emulator_(emulator), distribution_(emulator.distributions.of(product.operandTypes[side])),
          tileType_(tileType), side_(side) {
        const Operation* fused = product.fused[side];
        if (fused && isMatrixLoad(fused->op())) {
            minor_ = source_.emplace(emulator, *fused, distribution_).minor();
            return;
        }
        matrix_ = fused ? emulator.operand(*fused, 0) : emulator.operand(product, side);
        isTransposed_ = fused && fused->op() == Op::CooperativeMatrixTransposeNV;
        minor_ = isTransposed_ ? 0 : 1;
        isHeld_ = !fused && tileType && distribution_.form != Distribution::Plain &&
                  (distribution_.scope == Scope::Subgroup || (side == 0 && haveSameRows(distribution_, sum))) &&
                  distribution_.axes[0].tile.known() == tileType->operand(2)->value &&
                  distribution_.axes[1].tile.known() == tileType->operand(3)->value;
    }

    bool isHeld() const { return isHeld_; }
    Inst* tileType() const { return isHeld_ ? distribution_.part : tileType_; }
    const Window& window() const { return *window_; }
    Number depth() const { return distribution_.axes[1 - side_].size; }
    /// What a strip must be a multiple of.
    Number granule() const {
        return matrix_ ? matrix_->distribution.axes[isTransposed_ ? side_ : 1 - side_].tile : emulator_.code.number(1);
    }
    Number bytesPerDepth(Number breadth) const {
        return isHeld_ ? breadth * 0
                       : breadth * sizeOf(distribution_.element) + (minor_ == side_ ? Stage::linePadding : 0);
    }
    Number overhead(Number breadth) const { return breadth * (isHeld_ || minor_ == side_ ? 0 : Stage::linePadding); }

    void begin(Stage& stage, const Strip& strip, Number breadth) {
        if (isHeld_) return;
        window_ = stage.allocate(distribution_.element, {breadth, breadth}, strip.along(1 - side_), minor_);
        if (source_) filler_.emplace(emulator_, *source_, *window_, distribution_.scope);
    }

    void finish() const {
        if (filler_) return filler_->finish();
        if (!isHeld_) put(emulator_, *matrix_, isTransposed_ ? window_->transposed() : *window_);
    }

    /// The tile at `k` for the holder's row or column `index` of the sum, which begins at `start`.
    Inst* tileAt(Number index, Number start, Number k) const {
        if (!isHeld_) return window_->readTile(tileType_, side_ == 0 ? Position{start, k} : Position{k, start});
        const Number step = k / distribution_.axes[1 - side_].tile;
        const Number perRow = distribution_.axes[1].held;
        return emulator_.code.load(matrix_->part(side_ == 0 ? index * perRow + step : step * perRow + index));
    }

private:
    Emulator& emulator_;
    Distribution distribution_;
    Inst* tileType_;
    size_t side_;
    size_t minor_ = 1;
    bool isTransposed_ = false;
    bool isHeld_ = false;
    std::optional<Matrix> matrix_;
    std::optional<Addressing> source_;
    std::optional<Window> window_;
    std::optional<WindowFiller> filler_;
};

/// `a + b`, stopping at the ends of the range of `type`. The operands have one type of at least 32 bits.
Inst* addSaturating(Code& code, Inst* a, Inst* b, Inst* type) {
    const ScalarKind kind = ir::kindOf(a->type);
    const uint32_t width = bitWidth(ir::kindOf(type));
    const uint64_t highest = ~uint64_t{0} >> (64 - width + (isSigned(kind) ? 1 : 0));
    Inst* top = code.module.constant(kind, highest);
    Inst* bottom = code.module.constant(kind, isSigned(kind) ? ~highest : 0);
    const auto less = [&](Inst* left, Inst* right) { return ir::binary(code, Operator::Less, left, right); };
    Inst* sum = ir::binary(code, Operator::Add, a, b);
    Inst* hasFallen = less(sum, a);
    Inst* isNegative = less(b, code.module.zero(b->type));
    Inst* hasWrapped = ir::binary(code, Operator::LogicalXor, hasFallen, isNegative);
    sum = ir::select(code, hasWrapped, ir::select(code, isNegative, bottom, top), sum);
    sum = ir::select(code, less(top, sum), top, sum);
    return ir::select(code, less(sum, bottom), bottom, sum);
}

class Multiplier {
public:
    Multiplier(Emulator& emulator, const Operation& operation)
        : emulator_(emulator), code_(emulator.code), operation_(operation),
          product_(describeProduct(operation.op(), operation.type, operation.operandTypes, operation.inst->operands())),
          result_(emulator.distributions.of(operation.type)), addend_(emulator.operand(operation, 2)),
          shape_(findShape()), a_(emulator, operation, 0, tileOf(0), result_),
          b_(emulator, operation, 1, tileOf(1), result_) {}

    Matrix run() { return shape_ ? multiplyTiles() : multiplyScalars(); }

private:
    /// A product of the device whose sums are the tiles of this one, or null.
    const Shape* findShape() const {
        if (result_.form == Distribution::Plain || addend_.distribution.part != result_.part) return nullptr;
        if (result_.form == Distribution::Native && result_.scope != Scope::Subgroup) return nullptr;
        const Shape* best = nullptr;
        for (const Shape& shape : emulator_.target.shapes)
            if (hasTypesOf(shape, product_) && !shape.isFlexible && shape.workgroupSize == 0 &&
                result_.axes[0].tile.known() == shape.m && result_.axes[1].tile.known() == shape.n &&
                product_.k.value_or(0) % shape.k == 0 && (!best || shape.k > best->k))
                best = &shape;
        return best;
    }

    Inst* tileOf(size_t side) const {
        if (!shape_) return nullptr;
        Inst* element = operation_.operandTypes[side]->operand(0);
        return side == 0
                   ? emulator_.distributions.tileType(element, shape_->m, shape_->k, CooperativeMatrixUse::MatrixAKHR)
                   : emulator_.distributions.tileType(element, shape_->k, shape_->n, CooperativeMatrixUse::MatrixBKHR);
    }

    /// Runs `body` for each multiple of `step` along K, with the factors staged there.
    void forEachStep(const Distribution& sum, uint32_t step, FunctionRef<void(Number)> body) {
        const Number depth = a_.depth();
        if (a_.isHeld() && b_.isHeld()) return code_.unrolled(depth / step, [&](Number index) { body(index * step); });
        const Number rows = roundUp(sum.axes[0].size, sum.axes[0].tile);
        const Number columns = roundUp(sum.axes[1].size, sum.axes[1].tile);
        Stage stage(emulator_, sum.scope);
        const Number granule = max(max(a_.granule(), b_.granule()), std::max(step, runLength));
        const Number overhead = a_.overhead(rows) + b_.overhead(columns);
        forEachStrip(0, depth, granule, a_.bytesPerDepth(rows) + b_.bytesPerDepth(columns),
                     max(stage.room(), overhead) - overhead, [&](const Strip& strip) {
                         a_.begin(stage, strip, rows);
                         b_.begin(stage, strip, columns);
                         stage.barrier();
                         a_.finish();
                         b_.finish();
                         stage.barrier();
                         const auto visit = [&](Number index) {
                             const Number k = strip.first + index * step;
                             code_.when(strip.isEven || k < depth, [&] { body(k); });
                         };
                         if (shape_)
                             code_.unrolled(strip.length / step, visit);
                         else
                             code_.loop(strip.length / step, visit);
                     });
    }

    /// Padding repeats the last tile, which costs no branch.
    static Number startOf(const Axis& axis, Number holder, Number index) {
        const Number start = axis.start(holder, index);
        return axis.isEven().alwaysHolds() ? start : min(start, roundUp(axis.size, axis.tile) - axis.tile);
    }

    Matrix multiplyTiles() {
        const Matrix sum{result_, code_.spill(code_.load(addend_.variable))};
        const Axis& rows = result_.axes[0];
        const Axis& columns = result_.axes[1];
        const Position holder = emulator_.distributions.holder(result_);
        forEachStep(result_, shape_->k, [&](Number k) {
            Inst* right = code_.array(b_.tileType(), columns.held);
            code_.unrolled(columns.held, [&](Number j) {
                Inst* tile = b_.tileAt(j, startOf(columns, holder[1], j), k);
                code_.store(code_.at(right, j), tile);
            });
            code_.unrolled(rows.held, [&](Number i) {
                Inst* left = a_.tileAt(i, startOf(rows, holder[0], i), k);
                code_.unrolled(columns.held, [&](Number j) {
                    Inst* tile = sum.part(i * columns.held + j);
                    InstList operands{left, code_.load(code_.at(right, j)), code_.load(tile)};
                    operands.append(operation_.operandsFrom(3));
                    code_.store(tile, code_.add(Op::CooperativeMatrixMulAddKHR, result_.part, operands));
                });
            });
        });
        return sum;
    }

    /// Sums are kept in at least 32 bits until the end.
    Inst* wideType() const {
        const ScalarKind kind = product_.result;
        if (bitWidth(kind) >= 32) return code_.module.scalarType(kind);
        return code_.module.scalarType(isFloat(kind) ? ScalarKind::Float : integerKind(32, isSigned(kind)));
    }

    Inst* widen(Inst* scalar, ScalarKind takenAs) const {
        return ir::convert(code_, code_.withSign(scalar, isSigned(takenAs)), wideType());
    }

    /// Reads `step` rows of this invocation's columns of B, column by column.
    Inst* readColumns(const Axis& columns, Number holder, Number k, uint32_t step) const {
        Inst* values = code_.array(wideType(), columns.held * runLength * step);
        const Window& window = b_.window();
        code_.unrolled(columns.held, [&](Number j) {
            const Number first = startOf(columns, holder, j);
            const bool readsRows = window.minor == 1;
            for (uint32_t line = 0; line < (readsRows ? step : runLength); ++line) {
                const InstList run =
                    readsRows ? window.read({k + line, first}, 1, runLength) : window.read({k, first + line}, 0, step);
                for (uint32_t i = 0; i < run.size(); ++i) {
                    Inst* slot =
                        code_.at(values, j * runLength * step + (readsRows ? i * step + line : line * step + i));
                    code_.store(slot, widen(run[i], product_.b));
                }
            }
        });
        return values;
    }

    /// Adds the terms from `k` to `k + step`.
    void accumulateScalars(const Matrix& sum, Position holder, Number k, uint32_t step) {
        const Axis& rows = sum.distribution.axes[0];
        const Number columnCount = sum.distribution.axes[1].held * runLength;
        Inst* right = readColumns(sum.distribution.axes[1], holder[1], k, step);
        code_.unrolled(rows.held, [&](Number i) {
            InstList left = a_.window().read({startOf(rows, holder[0], i), k}, 1, step);
            for (Inst*& value : left) value = widen(value, product_.a);
            code_.unrolled(columnCount, [&](Number j) {
                Inst* slot = sum.part(i * columnCount + j);
                Inst* total = code_.load(slot);
                for (uint32_t s = 0; s < step; ++s) {
                    Inst* term =
                        ir::binary(code_, Operator::Multiply, left[s], code_.load(code_.at(right, j * step + s)));
                    total = ir::binary(code_, Operator::Add, total, term);
                }
                code_.store(slot, total);
            });
        });
    }

    Matrix multiplyScalars() {
        Distributions& distributions = emulator_.distributions;
        const Matrix addend = redistribute(emulator_, addend_, distributions.plain(addend_.distribution));
        const Matrix sum = distributions.create(distributions.plain(wideType(), result_.scope, result_.size()));
        const Matrix result = distributions.create(distributions.plain(result_));
        const auto addendAt = [&](Number i) { return widen(code_.load(addend.part(i)), product_.c); };
        // Only the addition of C saturates.
        code_.unrolled(sum.distribution.partCount(), [&](Number i) {
            Inst* initial = product_.saturates ? code_.module.zero(wideType()) : addendAt(i);
            code_.store(sum.part(i), initial);
        });
        const Position holder = distributions.holder(sum.distribution);
        forEachStep(sum.distribution, runLength, [&](Number k) {
            const auto oneByOne = [&](Number i) { accumulateScalars(sum, holder, k + i, 1); };
            code_.branch(
                isMultiple(a_.depth(), runLength), [&] { accumulateScalars(sum, holder, k, runLength); },
                [&] { code_.loop(min(a_.depth() - k, runLength), oneByOne); });
        });
        code_.unrolled(sum.distribution.partCount(), [&](Number i) {
            Inst* total = code_.load(sum.part(i));
            if (product_.saturates) total = addSaturating(code_, addendAt(i), total, result_.element);
            total = ir::convert(code_, total, result_.element);
            code_.store(result.part(i), total);
        });
        return redistribute(emulator_, result, result_);
    }

    Emulator& emulator_;
    Code& code_;
    const Operation& operation_;
    Product product_;
    Distribution result_;
    Matrix addend_;
    const Shape* shape_;
    Factor a_, b_;
};

} // namespace

bool isNativeProduct(Emulator& emulator, const Operation& operation) {
    const Insts types = operation.operandTypes.first(3);
    const auto isNative = [&](Inst* type) { return emulator.distributions.isNative(type); };
    if (!isNative(operation.type) || !std::all_of(types.begin(), types.end(), isNative)) return false;
    const Target& target = emulator.target;
    if (!target.isDevice || operation.op() == Op::CooperativeMatrixMulAddNV) return true;
    const Product product = describeProduct(operation.op(), operation.type, types, operation.inst->operands());
    return std::any_of(target.shapes.begin(), target.shapes.end(), [&](const Shape& shape) {
        const bool takesMultiples = shape.isFlexible && (shape.workgroupSize != 0 || target.has(Target::FlexibleSizes));
        return hasTypesOf(shape, product) && product.isWorkgroup == (shape.workgroupSize != 0) &&
               (takesMultiples ? divides(shape, product) : hasSizesOf(shape, product));
    });
}

Inst* emulateProduct(Emulator& emulator, const Operation& operation) {
    return emulator.code.valueOf(Multiplier(emulator, operation).run().variable);
}

} // namespace argot::passes::emulate
