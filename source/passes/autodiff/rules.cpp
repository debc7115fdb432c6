#include "passes/autodiff/rules.h"

#include "passes/autodiff/formula.h"

#include <cmath>
#include <numbers>

namespace argot::passes::autodiff {
namespace {

using spv::Glsl450;
using std::numbers::ln2;
using std::numbers::pi;

/// An instruction that works element by element has a diagonal Jacobian, so both modes scale by the same factor.
class Elementwise {
public:
    Elementwise(ir::Builder& builder, Inst& inst, size_t operand, Inst* derivative, Primal primal)
        : inst_(inst), first_(inst.op == Op::ExtInst ? 2 : 0), index_(operand - first_), d_{&builder, derivative},
          primal_(primal) {}

    std::optional<Formula> scale() const {
        switch (inst_.op) {
        case Op::CopyObject:
        case Op::QuantizeToF16:
        case Op::FAdd: return d_;
        case Op::FSub: return index_ == 0 ? d_ : -d_;
        case Op::FNegate: return -d_;
        case Op::FMul: return d_ * at(1 - index_);
        case Op::FDiv: return index_ == 0 ? d_ / at(1) : -(d_ * result()) / at(1);
        case Op::FRem: return index_ == 0 ? d_ : -d_ * quotient().extended(Glsl450::Trunc);
        case Op::FMod: return index_ == 0 ? d_ : -d_ * quotient().extended(Glsl450::Floor);
        case Op::Select: {
            Inst* condition = at(0).value;
            return d_.with(ir::select(*d_.builder, condition, only(index_ == 1).value, only(index_ == 2).value));
        }
        case Op::ExtInst:
            return inst_.operandCount == 3 ? scaleUnary(extendedOpcodeOf(inst_)) : scaleOthers(extendedOpcodeOf(inst_));
        default: return std::nullopt;
        }
    }

private:
    Formula at(size_t index) const { return d_.with(primal_(inst_.operand(first_ + index))); }
    Formula result() const { return d_.with(primal_(&inst_)); }
    Formula zero() const { return d_.filled(0); }
    Formula only(bool holds) const { return holds ? d_ : zero(); }
    static Formula squared(Formula x) { return x * x; }
    Formula quotient() const {
        const Formula dividend = at(0);
        return dividend / at(1);
    }

    std::optional<Formula> scaleUnary(Glsl450 instruction) const {
        switch (instruction) {
        case Glsl450::FAbs: return d_ * at(0).extended(Glsl450::FSign);
        case Glsl450::Fract: return d_;
        case Glsl450::Radians: return d_ * (pi / 180);
        case Glsl450::Degrees: return d_ * (180 / pi);
        case Glsl450::Sin: return d_ * at(0).extended(Glsl450::Cos);
        case Glsl450::Cos: return d_ * -at(0).extended(Glsl450::Sin);
        case Glsl450::Tan: return d_ * (squared(result()) + 1);
        case Glsl450::Asin: return d_ * (1 - squared(at(0))).extended(Glsl450::InverseSqrt);
        case Glsl450::Acos: return d_ * -(1 - squared(at(0))).extended(Glsl450::InverseSqrt);
        case Glsl450::Atan: return d_ / (squared(at(0)) + 1);
        case Glsl450::Sinh: return d_ * at(0).extended(Glsl450::Cosh);
        case Glsl450::Cosh: return d_ * at(0).extended(Glsl450::Sinh);
        case Glsl450::Tanh: return d_ * (1 - squared(result()));
        case Glsl450::Asinh: return d_ * (squared(at(0)) + 1).extended(Glsl450::InverseSqrt);
        case Glsl450::Acosh: return d_ * (squared(at(0)) - 1).extended(Glsl450::InverseSqrt);
        case Glsl450::Atanh: return d_ / (1 - squared(at(0)));
        case Glsl450::Exp: return d_ * result();
        case Glsl450::Exp2: return d_ * result() * ln2;
        case Glsl450::Log: return d_ / at(0);
        case Glsl450::Log2: return d_ / (at(0) * ln2);
        case Glsl450::Sqrt: {
            const Formula root = result();
            // At 0 the slope is that of a small number, as an infinite one would turn a zero derivative into NaN.
            const Formula divisor = where(root, Operator::Greater, zero(), root, root.filled(std::sqrt(1e-7)));
            return d_ * 0.5 / divisor;
        }
        case Glsl450::InverseSqrt: {
            const Formula root = result();
            return d_ * root * root * root * -0.5;
        }
        default: return std::nullopt;
        }
    }

    std::optional<Formula> scaleOthers(Glsl450 instruction) const {
        if (inst_.operandCount < 4) return std::nullopt;
        switch (instruction) {
        case Glsl450::Fma: return index_ == 2 ? d_ : d_ * at(1 - index_);
        case Glsl450::FMix: return index_ == 0 ? d_ * (1 - at(2)) : index_ == 1 ? d_ * at(2) : scaleByDifference();
        case Glsl450::FMin:
        case Glsl450::NMin: return scaleExtreme(Operator::Less);
        case Glsl450::FMax:
        case Glsl450::NMax: return scaleExtreme(Operator::Greater);
        case Glsl450::FClamp:
        case Glsl450::NClamp: return scaleClamp();
        case Glsl450::Pow: return scalePower();
        case Glsl450::Atan2: {
            const Formula y = at(0);
            const Formula x = at(1);
            const Formula scaled = d_ * (index_ == 0 ? x : -y);
            const Formula xx = x * x;
            return scaled / (xx + y * y);
        }
        default: return std::nullopt;
        }
    }

    Formula scaleByDifference() const {
        const Formula start = at(0);
        return d_ * (at(1) - start);
    }

    /// Two equal operands share the derivative.
    Formula scaleExtreme(Operator beats) const {
        const Formula own = at(index_);
        const Formula other = at(1 - index_);
        const Formula half = d_ * 0.5;
        return where(own, beats, other, d_, where(other, beats, own, zero(), half));
    }

    Formula scaleClamp() const {
        const Formula x = at(0);
        if (index_ != 0) return where(x, index_ == 1 ? Operator::Less : Operator::Greater, at(index_), d_, zero());
        const Formula aboveLow = where(x, Operator::Less, at(1), zero(), d_);
        return where(x, Operator::Greater, at(2), zero(), aboveLow);
    }

    Formula scalePower() const {
        const Formula x = at(0);
        const Formula scaled = d_ * result();
        if (index_ == 1) return where(x, Operator::Greater, zero(), scaled * x.extended(Glsl450::Log), zero());
        return where(x.extended(Glsl450::FAbs), Operator::Greater, zero(), scaled * at(1) / x, zero());
    }

    Inst& inst_;
    size_t first_;
    size_t index_;
    Formula d_;
    Primal primal_;
};

/// Linear in each operand while the others stay fixed.
bool isMultilinear(const Inst& inst) {
    return inst.op == Op::FConvert || inst.op == Op::Transpose ||
           (inst.op >= Op::VectorTimesScalar && inst.op <= Op::Dot) || extendedOpcodeOf(inst) == Glsl450::Cross;
}

Inst* transposeOf(ir::Builder& builder, Inst* matrix) {
    ir::Module& module = builder.module;
    Inst* column = module.vectorType(ir::scalarOf(matrix->type), ir::partCount(matrix->type).value_or(0));
    return builder.add(Op::Transpose, module.matrixType(column, ir::partCount(matrix->type->operand(0)).value_or(0)),
                       {matrix});
}

Inst* pullBackProduct(ir::Builder& builder, const Inst& inst, size_t operand, Inst* adjoint, Inst* other) {
    Inst* type = inst.operand(operand)->type;
    const Formula d{&builder, adjoint};
    const bool isLeft = operand == (inst.op == Op::ExtInst ? 2 : 0);
    switch (inst.op) {
    case Op::Dot: return (d * d.with(other)).value;
    case Op::VectorTimesScalar:
    case Op::MatrixTimesScalar:
        return isLeft ? builder.add(inst.op, type, {adjoint, other}) : dot(d, d.with(other)).value;
    case Op::MatrixTimesVector:
        return builder.add(isLeft ? Op::OuterProduct : Op::VectorTimesMatrix, type, {adjoint, other});
    case Op::VectorTimesMatrix:
        return builder.add(isLeft ? Op::MatrixTimesVector : Op::OuterProduct, type, {other, adjoint});
    case Op::OuterProduct:
        return isLeft ? builder.add(Op::MatrixTimesVector, type, {adjoint, other})
                      : builder.add(Op::VectorTimesMatrix, type, {other, adjoint});
    case Op::MatrixTimesMatrix:
        other = transposeOf(builder, other);
        return isLeft ? builder.add(inst.op, type, {adjoint, other}) : builder.add(inst.op, type, {other, adjoint});
    default:
        return (isLeft ? d.with(other).extended(Glsl450::Cross, d) : d.extended(Glsl450::Cross, d.with(other))).value;
    }
}

Inst* valueOf(const std::optional<Formula>& formula) {
    return formula ? formula->value : nullptr;
}

} // namespace

Glsl450 extendedOpcodeOf(const Inst& inst) {
    const bool isStandard = inst.op == Op::ExtInst && *inst.operand(0)->operand(0)->text == "GLSL.std.450"_n;
    return isStandard ? static_cast<Glsl450>(inst.operand(1)->value) : Glsl450{};
}

bool isFlat(const Inst& inst) {
    switch (extendedOpcodeOf(inst)) {
    case Glsl450::Round:
    case Glsl450::RoundEven:
    case Glsl450::Trunc:
    case Glsl450::Floor:
    case Glsl450::Ceil:
    case Glsl450::FSign:
    case Glsl450::Step: return true;
    default: return false;
    }
}

Inst* pushForward(ir::Builder& builder, Inst& inst, size_t operand, Inst* tangent) {
    const auto itself = [](Inst* value) { return value; };
    if (!isMultilinear(inst)) return valueOf(Elementwise(builder, inst, operand, tangent, itself).scale());
    InstList operands(inst.operands());
    operands[operand] = tangent;
    return builder.add(inst.op, inst.type, operands);
}

Inst* pullBack(ir::Builder& builder, Inst& inst, size_t operand, Inst* adjoint, Primal primal) {
    if (!isMultilinear(inst)) return valueOf(Elementwise(builder, inst, operand, adjoint, primal).scale());
    if (inst.operandCount == 1) return builder.add(inst.op, inst.operand(0)->type, {adjoint});
    return pullBackProduct(builder, inst, operand, adjoint, primal(inst.operand(operand ^ 1)));
}

} // namespace argot::passes::autodiff
