// The geometric instructions as GLSL defines them, in terms of simpler ones.
#include "passes/autodiff/formula.h"
#include "passes/autodiff/rules.h"

namespace argot::passes::autodiff {
namespace {

using spv::Glsl450;

Formula lengthOf(Formula vector) {
    return ir::isScalar(vector.value->type) ? vector.extended(Glsl450::FAbs)
                                            : dot(vector, vector).extended(Glsl450::Sqrt);
}

Formula smoothStep(Formula low, Formula high, Formula x) {
    const Formula width = high - low;
    const Formula t = ((x - low) / width).extended(Glsl450::FMax, x.filled(0)).extended(Glsl450::FMin, x.filled(1));
    const Formula square = t * t;
    return square * (3 - t * 2);
}

Formula refract(Formula incident, Formula normal, Formula eta) {
    const Formula cosine = dot(normal, incident);
    const Formula k = 1 - (1 - cosine * cosine) * eta * eta;
    const Formula root = k.extended(Glsl450::FMax, k.filled(0)).extended(Glsl450::Sqrt);
    const Formula bend = (eta * cosine + root) * normal;
    return where(k, Operator::Less, k.filled(0), incident.filled(0), eta * incident - bend);
}

/// Expands along one column after another. `rows` has a bit for each row that is left.
Formula determinant(Formula matrix, uint32_t column, uint32_t rows) {
    std::optional<Formula> total;
    bool isNegative = false;
    for (uint32_t left = rows; left != 0; left &= left - 1, isNegative = !isNegative) {
        const auto row = static_cast<uint32_t>(std::countr_zero(left));
        Formula term = matrix.part(column).part(row);
        if (!std::has_single_bit(rows)) term = term * determinant(matrix, column + 1, rows & ~(1U << row));
        total = !total ? term : isNegative ? *total - term : *total + term;
    }
    return total.value_or(matrix);
}

} // namespace

Inst* decompose(ir::Builder& builder, const Inst& inst) {
    const auto at = [&](size_t index) { return Formula{&builder, inst.operand(index + 2)}; };
    switch (extendedOpcodeOf(inst)) {
    case Glsl450::Length: return lengthOf(at(0)).value;
    case Glsl450::Distance: return lengthOf(at(0) - at(1)).value;
    case Glsl450::Normalize: return (at(0) / lengthOf(at(0))).value;
    case Glsl450::Reflect: return (at(0) - dot(at(1), at(0)) * 2 * at(1)).value;
    case Glsl450::Refract: return refract(at(0), at(1), at(2)).value;
    case Glsl450::SmoothStep: return smoothStep(at(0), at(1), at(2)).value;
    case Glsl450::Determinant:
        return determinant(at(0), 0, (1U << ir::partCount(at(0).value->type).value_or(0)) - 1).value;
    case Glsl450::FaceForward: {
        const Formula facing = dot(at(2), at(1));
        return where(facing, Operator::Less, facing.filled(0), at(0), -at(0)).value;
    }
    default: return nullptr;
    }
}

} // namespace argot::passes::autodiff
