// Writes arithmetic on IR values as it is written on paper.
#pragma once

#include "ir/arithmetic.h"

namespace argot::passes::autodiff {

/// Operands have one type, except that a scalar goes with anything.
struct Formula {
    ir::Builder* builder;
    ir::Inst* value;

    Formula with(ir::Inst* other) const { return {builder, other}; }
    /// A number in every element of this value's type.
    Formula filled(double number) const;
    Formula apply(Operator op, Formula right) const;
    Formula extended(spv::Glsl450 instruction) const;
    Formula extended(spv::Glsl450 instruction, Formula second) const;
    Formula part(uint32_t index) const { return with(builder->extract(value, index)); }
    /// The sum of all elements.
    Formula sum() const;

    Formula operator-() const { return with(ir::unary(*builder, Operator::Negate, value)); }
    Formula operator+(Formula right) const { return apply(Operator::Add, right); }
    Formula operator-(Formula right) const { return apply(Operator::Subtract, right); }
    Formula operator*(Formula right) const { return apply(Operator::Multiply, right); }
    Formula operator/(Formula right) const { return apply(Operator::Divide, right); }
    Formula operator+(double right) const { return *this + filled(right); }
    Formula operator-(double right) const { return *this - filled(right); }
    Formula operator*(double right) const { return *this * filled(right); }
};

inline Formula operator-(double left, Formula right) {
    return right.filled(left) - right;
}
Formula dot(Formula left, Formula right);
/// `first` where `left op right` holds, and `second` elsewhere. `op` is an ordering.
Formula where(Formula left, Operator op, Formula right, Formula first, Formula second);

} // namespace argot::passes::autodiff
