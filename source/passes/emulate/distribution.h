// Who holds which elements of a matrix.
//
// A matrix is cut into tiles, which are dealt out in turn, along both axes, to a grid of holders. Each holder keeps its
// tiles in one array, row by row. There are three forms:
//
//   form    tile                         holder
//   Native  the matrix itself            its scope
//   Tiled   a KHR matrix of the device   a subgroup
//   Plain   four scalars of one row      an invocation
//
// The grid depends only on the sizes, so matrices of one size and form line up element by element. Where the tiles do
// not come out even, the arrays have padding, which no result depends on.
#pragma once

#include "passes/emulate/groups.h"

namespace argot::passes::emulate {

/// Along the rows and along the columns.
template <class T>
using Pair = std::array<T, 2>;
using Position = Pair<Number>;

/// The scalars in a tile of a plain matrix. Four fill a word even if they are bytes, so no two invocations write one.
constexpr uint32_t runLength = 4;

struct Axis {
    Number size;
    Number tile;    ///< Elements in a tile.
    Number holders; ///< In the grid.
    Number held;    ///< Tiles that each holder has.

    Condition isEven() const { return equal(size, tile * holders * held); }
    /// Where a holder's tile begins.
    Number start(Number holder, Number index) const { return (index * holders + holder) * tile; }
};

struct Distribution {
    enum Form : uint8_t { Native, Tiled, Plain };

    Form form;
    Scope scope;
    Inst* element;
    /// What the array holds: a KHR matrix, or for the plain form a scalar.
    Inst* part;
    Pair<Axis> axes;

    /// Whether each subgroup holds whole rows.
    bool keepsRowsTogether() const { return form == Tiled && axes[1].holders.known() == 1; }
    /// If so, those rows as a matrix of their own, which has the same type.
    Distribution shareOfSubgroup() const {
        const Axis& rows = axes[0];
        return {form,
                Scope::Subgroup,
                element,
                part,
                {Axis{rows.held * rows.tile, rows.tile, axes[1].holders, rows.held}, axes[1]}};
    }
    Position size() const { return {axes[0].size, axes[1].size}; }
    Number partCount() const { return axes[0].held * axes[1].held * (form == Plain ? runLength : 1); }
    /// The type of the value.
    Inst* type() const { return form == Native ? part : axes[0].size.code->module.arrayType(part, partCount().value); }
    /// Whether the position of a tile or an element lies in the matrix, and not in its padding.
    Condition contains(Position position) const {
        return (axes[0].isEven() || position[0] < axes[0].size) && (axes[1].isEven() || position[1] < axes[1].size);
    }
};

/// Whether each subgroup holds the same whole rows of both.
inline bool haveSameRows(const Distribution& a, const Distribution& b) {
    return a.keepsRowsTogether() && b.keepsRowsTogether() && a.axes[0].tile.value == b.axes[0].tile.value;
}

/// A variable that holds a matrix.
struct Matrix {
    Distribution distribution;
    Inst* variable;

    Inst* part(Number index) const {
        return distribution.form == Distribution::Native ? variable : index.code->at(variable, index);
    }
};

class Distributions {
public:
    Distributions(Code& code, Groups& groups, const Target& target) : code_(code), groups_(groups), target_(target) {}

    /// Whether the target keeps a matrix type as it is.
    bool isNative(Inst* type);
    Distribution of(Inst* type);
    Distribution plain(Inst* element, Scope scope, Position size);
    Distribution plain(const Distribution& other) { return plain(other.element, other.scope, other.size()); }
    Inst* tileType(Inst* element, uint32_t rows, uint32_t columns, spv::CooperativeMatrixUse use);

    Matrix create(const Distribution& distribution) { return {distribution, code_.variable(distribution.type())}; }
    /// The position of this holder in the grid.
    Position holder(const Distribution& distribution);
    /// Visits this holder's tiles, padding too, each with its number and the position of its first element.
    void forEachTile(const Distribution& distribution, FunctionRef<void(Number, Position)> body);

private:
    const Shape* findTile(Inst* type);
    bool givesRowsToSubgroups(Number rows, uint32_t tileRows);
    Distribution spread(Distribution distribution, Number holders, uint32_t widest);

    Code& code_;
    Groups& groups_;
    const Target& target_;
};

/// The sizes that a product has for an operand of this use and type; nothing if it has none such.
std::optional<Pair<uint32_t>> sizeOfOperand(const Shape& shape, spv::CooperativeMatrixUse use, ScalarKind element);

} // namespace argot::passes::emulate
