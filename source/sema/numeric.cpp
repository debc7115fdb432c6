#include "sema/numeric.h"

#include "sema/conformance.h"
#include "sema/declarations.h"
#include "sema/substitution.h"

namespace argot::sema {
namespace {

uint32_t elementSet(ScalarKind kind) {
    if (kind == ScalarKind::Bool) return BoolElements;
    if (isInteger(kind)) return isSigned(kind) ? SignedElements : UnsignedElements;
    return isStorageFloat(kind) ? StorageFloatElements : FloatElements;
}

uint32_t setNamed(Name name) {
    switch (name) {
    case "Bool"_n: return BoolElements;
    case "Signed"_n: return SignedElements;
    case "Unsigned"_n: return UnsignedElements;
    case "Float"_n: return FloatElements;
    case "StorageFloat"_n: return StorageFloatElements;
    case "Scalar"_n: return ScalarShape;
    case "Vector"_n: return VectorShape;
    case "Matrix"_n: return MatrixShape;
    case "Cooperative"_n: return CooperativeShape;
    default: return EnumShape;
    }
}

bool isCooperative(Type type) {
    return type->refersTo(ast::DeclKind::Struct) && type->decl->attribute("__elementwise"_n);
}

uint32_t combine(uint32_t elements, uint32_t shapes) {
    return (elements & AllElements) != 0 && (shapes & ~AllElements) != 0
               ? (elements & AllElements) | (shapes & ~AllElements)
               : 0;
}

uint32_t abstractSet(Context& context, Type type) {
    if (type->is(TermKind::Query) && type->query == Query::ElementOf)
        return combine(numericSetOf(context, type->argument(0)), ScalarShape);
    if (type->is(TermKind::Query) && type->query == Query::WithElement)
        return combine(numericSetOf(context, type->argument(1)), numericSetOf(context, type->argument(0)));
    uint32_t set = 0;
    for (const Type bound : boundsOf(context, type))
        if (const uint32_t named = numericSetOf(*bound->decl)) set = set ? set & named : named;
    // The bodies of element-wise functions never see a cooperative type whole, except to hand it to SPIR-V.
    return set & ~CooperativeShape;
}

ScalarKind commonScalar(ScalarKind a, ScalarKind b) {
    if (a == ScalarKind::Bool || b == ScalarKind::Bool || isFloat(a) != isFloat(b)) return std::max(a, b);
    if (bitWidth(a) != bitWidth(b)) return bitWidth(a) > bitWidth(b) ? a : b;
    return isFloat(a) && a != b ? ScalarKind::Float : std::max(a, b);
}

Type commonElement(Context& context, Type a, Type b) {
    if (a == b) return a;
    if (a->is(TermKind::Scalar) && b->is(TermKind::Scalar))
        return context.terms.scalar(commonScalar(a->scalar, b->scalar));
    if (a->is(TermKind::Scalar)) std::swap(a, b);
    // A generic type absorbs a concrete one, unless that might turn a float into an integer.
    return b->is(TermKind::Scalar) && (!isFloat(b->scalar) || !(numericSetOf(context, a) & IntegerElements)) ? a
                                                                                                             : nullptr;
}

bool isOneVector(Type type) {
    return type->is(TermKind::Vector) && type->argument(1)->is(TermKind::Integer) && type->argument(1)->value == 1;
}

} // namespace

uint32_t numericSetOf(const ast::Decl& interface) {
    uint32_t set = 0;
    if (const ast::Attribute* attribute = interface.attribute("__builtin_types"_n))
        for (const ast::Expr* argument : attribute->arguments) set |= setNamed(argument->name);
    return set;
}

uint32_t numericSetOf(Context& context, Type type) {
    switch (type->kind) {
    case TermKind::Scalar: return elementSet(type->scalar) | ScalarShape;
    case TermKind::Vector: return combine(numericSetOf(context, type->argument(0)), VectorShape);
    case TermKind::Matrix: return combine(numericSetOf(context, type->argument(0)), MatrixShape);
    case TermKind::Reference:
        if (type->decl->kind == ast::DeclKind::Enum) return EnumShape;
        return isCooperative(type) ? combine(numericSetOf(context, type->argument(0)), CooperativeShape) : 0;
    default: return isAbstract(type) ? abstractSet(context, type) : 0;
    }
}

Type elementOf(Context& context, Type type) {
    if (isVectorOrMatrix(type) || isCooperative(type)) return type->argument(0);
    if (!isAbstract(type) || !isNumeric(context, type) || hasScalarShape(context, type)) return type;
    if (type->is(TermKind::Query) && type->query == Query::WithElement) return type->argument(1);
    return context.terms.intern({.kind = TermKind::Query, .query = Query::ElementOf}, {type});
}

Type withElement(Context& context, Type type, Type element) {
    const Type current = elementOf(context, type);
    if (current == element || current == type) return current == element ? type : element;
    if (isAbstract(type)) {
        const Type shape = type->is(TermKind::Query) && type->query == Query::WithElement ? type->argument(0) : type;
        return elementOf(context, shape) == element
                   ? shape
                   : context.terms.intern({.kind = TermKind::Query, .query = Query::WithElement}, {shape, element});
    }
    TermList arguments(type->arguments);
    arguments[0] = element;
    return context.terms.intern(*type, arguments);
}

Type underlyingType(Context& context, Type type) {
    return type->refersTo(ast::DeclKind::Enum) ? typeOf(context, *type->decl) : type;
}

std::optional<uint64_t> componentCount(Context& context, Type type) {
    if (!isVectorOrMatrix(type))
        return hasScalarShape(context, underlyingType(context, type)) ? std::optional<uint64_t>(1) : std::nullopt;
    const Term* rows = type->argument(1);
    const Term* columns = type->is(TermKind::Matrix) ? type->argument(2) : context.terms.integer(1);
    return rows->is(TermKind::Integer) && columns->is(TermKind::Integer) ? std::optional(rows->value * columns->value)
                                                                         : std::nullopt;
}

Type commonNumericType(Context& context, Type a, Type b) {
    if (a == b) return a;
    const Type element = commonElement(context, elementOf(context, a), elementOf(context, b));
    if (!element) return nullptr;
    const Type first = withElement(context, a, element);
    const Type second = withElement(context, b, element);
    if (second == element || isSameIgnoringOrder(first, second)) return first;
    return first == element || isOneVector(first) ? second : isOneVector(second) ? first : nullptr;
}

bool isSameIgnoringOrder(Type a, Type b) {
    if (a == b || a->kind != b->kind || a->arguments.size() != b->arguments.size()) return a == b;
    if (a->is(TermKind::Matrix)) return std::equal(a->arguments.begin(), a->arguments.end() - 1, b->arguments.begin());
    return a->is(TermKind::Array) && isSameIgnoringOrder(a->argument(0), b->argument(0)) &&
           (isUnsizedArray(a) || a->argument(1) == b->argument(1));
}

} // namespace argot::sema
