#include "ir/arithmetic.h"
#include "lower/glsl/dialect.h"
#include "lower/images.h"
#include "lower/places.h"
#include "lower/types.h"
#include "sema/type_layout.h"

namespace argot::lower::glsl {
namespace {

Inst* areEqual(ir::Builder& builder, Inst* a, Inst* b) {
    constexpr uint32_t unrollLimit = 16;
    ir::Module& module = builder.module;
    Inst* type = a->type;
    if (ir::isScalar(type)) return ir::binary(builder, Operator::Equal, a, b);
    if (type->op == Op::TypeVector)
        return builder.add(Op::All, module.boolType(), {ir::binary(builder, Operator::Equal, a, b)});
    const std::optional<uint32_t> count = ir::partCount(type);
    if (count && (*count <= unrollLimit || type->op == Op::TypeStruct)) {
        Inst* all = areEqual(builder, builder.extract(a, 0), builder.extract(b, 0));
        for (uint32_t i = 1; i < *count; ++i)
            all = ir::binary(builder, Operator::LogicalAnd, all,
                             areEqual(builder, builder.extract(a, i), builder.extract(b, i)));
        return all;
    }
    Inst* all = builder.spill(module.boolConstant(true));
    builder.forEachIndex(ir::lengthOf(builder, type), [&](Inst* index) {
        Inst* element = builder.index(a, index);
        Inst* isEqual = areEqual(builder, element, builder.index(b, index));
        builder.store(all, ir::binary(builder, Operator::LogicalAnd, builder.load(all), isEqual));
    });
    return builder.load(all);
}

Inst* matrixFrom(ir::Builder& builder, Inst* type, Inst* value) {
    ir::Module& module = builder.module;
    Inst* column = type->operand(0);
    const bool isScalar = ir::isScalar(value->type);
    Inst* diagonal = isScalar ? value : module.constant(ir::kindOf(type), std::bit_cast<uint64_t>(1.0));
    InstList columns;
    for (uint32_t i = 0; i < ir::partCount(type); ++i) {
        Inst* given = !isScalar && i < ir::partCount(value->type) ? builder.extract(value, i) : nullptr;
        InstList components;
        for (uint32_t j = 0; j < ir::partCount(column); ++j)
            components.push(given && j < ir::partCount(given->type) ? builder.extract(given, j)
                            : i == j                                ? diagonal
                                                                    : module.zero(diagonal->type));
        columns.push(builder.construct(column, components));
    }
    return builder.construct(type, columns);
}

} // namespace

Inst* callIntrinsic(Frame& frame, Name name, Type result, Places arguments) {
    switch (name) {
    case "__equal"_n: return areEqual(frame.builder, load(frame, arguments[0]), load(frame, arguments[1]));
    case "__matrixFrom"_n:
        return matrixFrom(frame.builder, lowerType(frame.lowering, result), load(frame, arguments[0]));
    case "__heapElement"_n: {
        Inst* descriptor = frame.builder.accessChain(arguments[0].value, {load(frame, arguments[1])});
        return sema::isBuffer(result) ? descriptor : descriptorValue(frame, descriptor, result);
    }
    default: return nullptr;
    }
}

} // namespace argot::lower::glsl
