// Matches a shader's matrix products with those of a device.
#pragma once

#include "ir/types.h"
#include "passes/emulate/target.h"

namespace argot::passes::emulate {

struct Product {
    /// Nothing where specialization decides, which is taken to fit any shape.
    std::optional<uint32_t> m, n, k;
    /// Integers have the signedness that the instruction gives them.
    ScalarKind a, b, c, result;
    bool saturates;
    bool isWorkgroup;
};

Product describeProduct(Op op, ir::Inst* type, ir::Insts operandTypes, ir::Insts operands);

inline bool hasTypesOf(const Shape& shape, const Product& product) {
    return shape.a == product.a && shape.b == product.b && shape.c == product.c && shape.result == product.result &&
           shape.saturates == product.saturates;
}
inline bool hasSizesOf(const Shape& shape, const Product& product) {
    return product.m.value_or(shape.m) == shape.m && product.n.value_or(shape.n) == shape.n &&
           product.k.value_or(shape.k) == shape.k;
}
inline bool divides(const Shape& shape, const Product& product) {
    return product.m.value_or(0) % shape.m == 0 && product.n.value_or(0) % shape.n == 0 &&
           product.k.value_or(0) % shape.k == 0;
}

} // namespace argot::passes::emulate
