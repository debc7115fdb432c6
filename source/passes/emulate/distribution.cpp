#include "passes/emulate/distribution.h"

namespace argot::passes::emulate {
namespace {

using spv::CooperativeMatrixUse;

constexpr uint32_t widestGrid = 64;

Position sizeOfMatrix(Code& code, const Inst* type) {
    return {code.fromInteger(type->operand(2)), code.fromInteger(type->operand(3))};
}

Scope scopeOf(Code& code, const Inst* type) {
    return static_cast<Scope>(code.fixed(type->operand(1), "the scope of a matrix"));
}

CooperativeMatrixUse useOf(Code& code, const Inst* type) {
    return static_cast<CooperativeMatrixUse>(code.fixed(type->operand(4), "the use of a matrix"));
}

/// Sizes that specialization gives are taken to fit.
bool mayDivide(Pair<uint32_t> tile, Position size) {
    return size[0].known().value_or(0) % tile[0] == 0 && size[1].known().value_or(0) % tile[1] == 0;
}

} // namespace

std::optional<Pair<uint32_t>> sizeOfOperand(const Shape& shape, CooperativeMatrixUse use, ScalarKind element) {
    if (use == CooperativeMatrixUse::MatrixAKHR && shape.a == element) return Pair<uint32_t>{shape.m, shape.k};
    if (use == CooperativeMatrixUse::MatrixBKHR && shape.b == element) return Pair<uint32_t>{shape.k, shape.n};
    if (use == CooperativeMatrixUse::MatrixAccumulatorKHR && (shape.c == element || shape.result == element))
        return Pair<uint32_t>{shape.m, shape.n};
    return std::nullopt;
}

bool Distributions::isNative(Inst* type) {
    if (type->op == Op::TypeCooperativeMatrixNV) return target_.has(Target::NvMatrices);
    if (!target_.has(Target::Matrices)) return false;
    if (!target_.isDevice && target_.has(Target::Matrices2)) return true;
    const bool isWorkgroup = scopeOf(code_, type) == Scope::Workgroup;
    if (isWorkgroup && !target_.has(Target::WorkgroupScope)) return false;
    const Position size = sizeOfMatrix(code_, type);
    return std::any_of(target_.shapes.begin(), target_.shapes.end(), [&](const Shape& shape) {
        const auto tile = sizeOfOperand(shape, useOf(code_, type), ir::kindOf(type));
        if (!tile || isWorkgroup != (shape.workgroupSize != 0)) return false;
        if (isWorkgroup && equal(groups_.size(Scope::Workgroup), shape.workgroupSize).neverHolds()) return false;
        if (shape.isFlexible && (isWorkgroup || target_.has(Target::FlexibleSizes))) return mayDivide(*tile, size);
        return !equal(size[0], (*tile)[0]).neverHolds() && !equal(size[1], (*tile)[1]).neverHolds();
    });
}

/// The product with the largest operand that tiles a matrix, or null.
const Shape* Distributions::findTile(Inst* type) {
    if (type->op != Op::TypeCooperativeMatrixKHR || !target_.has(Target::Matrices)) return nullptr;
    const CooperativeMatrixUse use = useOf(code_, type);
    const Shape* best = nullptr;
    for (const Shape& shape : target_.shapes) {
        const auto tile = sizeOfOperand(shape, use, ir::kindOf(type));
        if (tile && shape.workgroupSize == 0 && !shape.isFlexible && mayDivide(*tile, sizeOfMatrix(code_, type)) &&
            (!best || shape.m * shape.n * shape.k > best->m * best->n * best->k))
            best = &shape;
    }
    if (!best || scopeOf(code_, type) != Scope::Workgroup || use == CooperativeMatrixUse::MatrixAccumulatorKHR)
        return best;
    // A factor that several subgroups need passes through shared memory, which scalars reach in wider accesses.
    return use == CooperativeMatrixUse::MatrixAKHR && givesRowsToSubgroups(sizeOfMatrix(code_, type)[0], best->m)
               ? best
               : nullptr;
}

bool Distributions::givesRowsToSubgroups(Number rows, uint32_t tileRows) {
    return groups_.worksByRows() && !isMultiple(rows, groups_.subgroupCount() * tileRows).neverHolds();
}

Inst* Distributions::tileType(Inst* element, uint32_t rows, uint32_t columns, CooperativeMatrixUse use) {
    ir::Module& module = code_.module;
    return module.intern(Op::TypeCooperativeMatrixKHR, nullptr,
                         {element, module.uintConstant(static_cast<uint32_t>(Scope::Subgroup)),
                          module.uintConstant(rows), module.uintConstant(columns),
                          module.uintConstant(static_cast<uint32_t>(use))});
}

/// Chooses the grid with the least padding, and among those the squarest share, for which a product reads the least.
Distribution Distributions::spread(Distribution distribution, Number holders, uint32_t widest) {
    Axis& rows = distribution.axes[0];
    Axis& columns = distribution.axes[1];
    const auto setWidth = [&](Number width) {
        columns.holders = width;
        rows.holders = max(holders / width, 1);
        for (Axis& axis : distribution.axes)
            axis.held = divideRoundingUp(divideRoundingUp(axis.size, axis.tile), axis.holders);
        return rows.held * columns.held * 4096 + rows.held * rows.tile + columns.held * columns.tile;
    };
    Number best = code_.number(1);
    Number leastCost = setWidth(best);
    for (uint32_t width = 2; width <= std::min(holders.known().value_or(widest), widest); width *= 2) {
        const Number cost = setWidth(code_.number(width));
        const Condition isBetter = isMultiple(holders, width) && cost < leastCost;
        best = select(isBetter, width, best);
        leastCost = select(isBetter, cost, leastCost);
    }
    setWidth(best);
    return distribution;
}

Distribution Distributions::plain(Inst* element, Scope scope, Position size) {
    return spread({Distribution::Plain,
                   scope,
                   element,
                   element,
                   {Axis{size[0], code_.number(1)}, Axis{size[1], code_.number(runLength)}}},
                  groups_.size(scope), widestGrid);
}

Distribution Distributions::of(Inst* type) {
    Inst* element = type->operand(0);
    const Scope scope = scopeOf(code_, type);
    const Position size = sizeOfMatrix(code_, type);
    const Number one = code_.number(1);
    if (isNative(type))
        return {Distribution::Native,
                scope,
                element,
                type,
                {Axis{size[0], size[0], one, one}, Axis{size[1], size[1], one, one}}};
    const Shape* shape = findTile(type);
    if (!shape) return plain(element, scope, size);
    const Number subgroups = divideRoundingUp(groups_.size(scope), groups_.size(Scope::Subgroup));
    const auto [rows, columns] = *sizeOfOperand(*shape, useOf(code_, type), ir::kindOf(element));
    return spread({Distribution::Tiled,
                   scope,
                   element,
                   tileType(element, rows, columns, useOf(code_, type)),
                   {Axis{size[0], code_.number(rows)}, Axis{size[1], code_.number(columns)}}},
                  subgroups, scope == Scope::Workgroup && !givesRowsToSubgroups(size[0], rows) ? widestGrid : 1);
}

Position Distributions::holder(const Distribution& distribution) {
    const auto& [rows, columns] = distribution.axes;
    if ((rows.holders * columns.holders).known() == 1) return {code_.number(0), code_.number(0)};
    const Number index =
        distribution.form == Distribution::Plain ? groups_.invocation(distribution.scope) : groups_.subgroup();
    return {index / columns.holders, index % columns.holders};
}

void Distributions::forEachTile(const Distribution& distribution, FunctionRef<void(Number, Position)> body) {
    const Axis& rows = distribution.axes[0];
    const Axis& columns = distribution.axes[1];
    const Position first = holder(distribution);
    code_.unrolled(rows.held, [&](Number i) {
        code_.unrolled(columns.held, [&](Number j) {
            body(i * columns.held + j, {rows.start(first[0], i), columns.start(first[1], j)});
        });
    });
}

} // namespace argot::passes::emulate
