// Scalars, vectors and matrices, also those of a generic element type.
#pragma once

#include "sema/context.h"

namespace argot::sema {

/// The kinds of element and the shapes that a type may have. The interfaces marked `[__builtin_types(...)]` name
/// such sets, and a type conforms to one when its own set is contained in it.
enum NumericSet : uint32_t {
    BoolElements = 1U << 0,
    SignedElements = 1U << 1,
    UnsignedElements = 1U << 2,
    FloatElements = 1U << 3,
    StorageFloatElements = 1U << 4,
    ScalarShape = 1U << 5,
    VectorShape = 1U << 6,
    MatrixShape = 1U << 7,
    CooperativeShape = 1U << 8, ///< A struct marked `[__elementwise]`, whose first argument is its element type.
    EnumShape = 1U << 9,
    IntegerElements = SignedElements | UnsignedElements,
    AllElements = ScalarShape - 1,
    PlainShapes = ScalarShape | VectorShape | MatrixShape,
};

/// 0 for a type that is not known to be numeric.
uint32_t numericSetOf(Context& context, Type type);
/// The set that an interface names, or 0.
uint32_t numericSetOf(const ast::Decl& interface);
inline bool isWithin(uint32_t set, uint32_t allowed) {
    return set != 0 && (set & ~allowed) == 0;
}
/// Whether the built-in operators and conversions apply.
inline bool isNumeric(Context& context, Type type) {
    return isWithin(numericSetOf(context, type), AllElements | PlainShapes);
}
inline bool hasScalarShape(Context& context, Type type) {
    return isWithin(numericSetOf(context, type), AllElements | ScalarShape);
}

/// Whether all that is known of a type comes from its constraints.
inline bool isAbstract(Type type) {
    return type->kind >= TermKind::Parameter && type->kind <= TermKind::Query && !type->is(TermKind::Pack);
}
inline bool isVectorOrMatrix(Type type) {
    return type->is(TermKind::Vector) || type->is(TermKind::Matrix);
}

Type elementOf(Context& context, Type type);
Type withElement(Context& context, Type type, Type element);
/// The integer type behind an enum; any other type itself.
Type underlyingType(Context& context, Type type);
/// How many scalars a numeric type has, if that is known.
std::optional<uint64_t> componentCount(Context& context, Type type);

/// The type in which an operator combines two numeric types, or null.
Type commonNumericType(Context& context, Type a, Type b);
/// Equality, except that `row_major` and `column_major` make no difference.
bool isSameIgnoringOrder(Type a, Type b);

} // namespace argot::sema
