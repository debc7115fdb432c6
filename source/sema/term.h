// Types and compile-time values. Terms are hash-consed, so equal terms are the same pointer.
//
// A reference to a declaration carries one flat list of arguments, for its own generic parameters and for those of
// everything around it, outermost first. A parameter knows its place in that list, which makes substitution an index.
#pragma once

#include "support/hash_map.h"
#include "syntax/ast.h"

namespace argot::sema {

/// Arguments follow each kind.
enum class TermKind : uint8_t {
    Error,
    Void,
    String,
    Null, ///< The type of `nullptr`.
    Scalar,
    Vector,      ///< element, count
    Matrix,      ///< element, rows, columns, a `MatrixOrder`
    Array,       ///< element, and a count unless it is unsized
    Reference,   ///< generic arguments; to a struct, enum, interface or function
    Conjunction, ///< interfaces

    Parameter,
    Associated, ///< the arguments of its interface, and the conforming type
    Pack,       ///< elements
    Each,       ///< pack
    Expand,     ///< pattern, a pack that it ranges over
    Query,      ///< see `Query`

    Integer, ///< Also a bool or an enum case. It has no type of its own.
    Float,
    Aggregate,  ///< the elements of a constant vector, matrix, array or struct
    Operation,  ///< operands of type `scalar`
    Conversion, ///< an operand of type `scalar`; `value` is the resulting `ScalarKind`
    Select,     ///< condition, first, second
    Static,     ///< generic arguments; a global whose value is not known yet, such as a specialization constant
};

/// Functions of terms, which stay unevaluated while their arguments are generic.
enum class Query : uint8_t {
    SizeOf,  ///< type, optional layout
    AlignOf, ///< type, optional layout
    CountOf,
    First,
    Last,
    TrimFirst,
    TrimLast,
    PackBranch,  ///< pack, if empty, otherwise
    ElementOf,   ///< The scalar type of a numeric type.
    WithElement, ///< numeric type, scalar type
    Is,          ///< type, type or interface
    ShapeConcat, ///< This and the rest are described in `shapes.h`.
    ShapePermute,
    ShapeSwap,
    ShapeReduce,
};

/// The count with which an array of generic size becomes an unsized one.
constexpr uint64_t unsizedCount = ~uint64_t{0} >> 1;

enum class MatrixOrder : uint8_t { Default, RowMajor, ColumnMajor };

struct Term;
using Type = const Term*;
using Terms = View<const Term*>;
using TermList = SmallVector<const Term*>;

struct Term {
    TermKind kind = TermKind::Error;
    Operator op = Operator::None;
    Query query = Query::SizeOf;
    ScalarKind scalar = ScalarKind::Bool;
    bool isDependent = false;   ///< Whether substitution can change it.
    bool hasShapeQuery = false; ///< Whether it is or contains one.
    ast::Decl* decl = nullptr;
    uint64_t value = 0;
    Terms arguments;
    Term* next = nullptr; ///< For the table.
    uint32_t number = 0;  ///< Its place among all terms, for side tables.

    bool is(TermKind wanted) const { return kind == wanted; }
    bool isError() const { return kind == TermKind::Error; }
    bool isScalar(ScalarKind wanted) const { return kind == TermKind::Scalar && scalar == wanted; }
    bool refersTo(ast::DeclKind wanted) const { return kind == TermKind::Reference && decl->kind == wanted; }
    const Term* operator[](size_t index) const { return arguments[index]; }
    const Term* argument(size_t index) const { return arguments[index]; }
    ast::ContainerDecl& container() const { return *static_cast<ast::ContainerDecl*>(decl); }
};

inline bool isShapeQuery(const Term& term) {
    return term.is(TermKind::Query) && term.query >= Query::ShapeConcat;
}
/// Whether it stands for any number of types or values.
inline bool isPack(const Term* term) {
    switch (term->kind) {
    case TermKind::Pack:
    case TermKind::Expand: return true;
    case TermKind::Parameter: return term->decl->has(ast::Pack);
    case TermKind::Query:
        return term->query == Query::TrimFirst || term->query == Query::TrimLast || isShapeQuery(*term);
    default: return false;
    }
}
/// Whether the type is an interface, or several, used as the type of a value.
inline bool isExistential(Type type) {
    return type->refersTo(ast::DeclKind::Interface) || type->is(TermKind::Conjunction);
}
inline bool isUnsizedArray(Type type) {
    return type->is(TermKind::Array) && type->arguments.size() == 1;
}
inline Type withoutArrays(Type type) {
    while (type->is(TermKind::Array)) type = type->argument(0);
    return type;
}
std::string toText(const Term* term);
std::string toText(Terms terms);

class TermTable {
public:
    explicit TermTable(Arena& arena);

    /// The one term like `shape` with these arguments, or the error term if it contains one. Nothing is evaluated.
    const Term* intern(const Term& shape, Terms arguments = {});
    const Term* make(TermKind kind, Terms arguments, ast::Decl* decl = nullptr) {
        return intern({.kind = kind, .decl = decl}, arguments);
    }

    Type scalar(ScalarKind kind) const { return scalars_[static_cast<size_t>(kind)]; }
    Type vector(Type element, const Term* count) { return make(TermKind::Vector, {element, count}); }
    Type vector(Type element, uint64_t count) { return vector(element, integer(count)); }
    Type matrix(Type element, const Term* rows, const Term* columns) {
        return make(TermKind::Matrix, {element, rows, columns, integer(0)});
    }
    Type array(Type element, const Term* count) {
        return count ? make(TermKind::Array, {element, count}) : make(TermKind::Array, {element});
    }
    const Term* reference(ast::Decl& decl, Terms arguments) { return make(TermKind::Reference, arguments, &decl); }
    const Term* parameter(ast::Decl& decl) { return make(TermKind::Parameter, {}, &decl); }
    const Term* integer(uint64_t value);
    const Term* constant(ScalarKind kind, uint64_t value) {
        return isFloat(kind) ? intern({.kind = TermKind::Float, .value = value}) : integer(value);
    }
    /// Splices the elements of packs among `elements`.
    const Term* pack(Terms elements);

    Type error = nullptr;
    Type voidType = nullptr;
    Type boolType = nullptr;
    Type intType = nullptr;
    Type uintType = nullptr;
    Type floatType = nullptr;

private:
    Arena& arena_;
    InternTable<Term> terms_;
    uint32_t count_ = 0;
    Type scalars_[scalarKindCount]{};
    const Term* smallIntegers_[32]{};
};

} // namespace argot::sema
